import org.jspecify.annotations.NullMarked;

/** A module, so that an example which strays outside the exported packages fails to compile. */
@NullMarked
module examples {
    requires org.nimscope;
}

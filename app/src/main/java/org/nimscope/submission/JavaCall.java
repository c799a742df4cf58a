package org.nimscope.submission;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts a student's Java, or calls a method of it. It is copied into the fence and run there, like {@link JavaCompile}. */
public final class JavaCall {
    /** Enough to find the place, where a stack that overflowed has a thousand. */
    private static final int SHOWN_CALLS = 6;

    private JavaCall() {}

    /** The arguments are the folder of classes and then, to call a method other than main, its name and the heaps. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        List<String> classes = Files.readAllLines(Path.of(args[0], JavaCompile.STARTS));
        PrintStream out = System.out;
        try {
            if (args.length == 1) {
                Method main = find(classes, "main", type -> type == String[].class, true);
                call(main, new Object[] {new String[0]});
                return;
            }
            Method method = find(classes, args[1], JavaCall::holdsHeaps, false);
            Object returned = call(method, heapsFor(method, Arrays.asList(args).subList(2, args.length)));
            out.println("\n" + Reply.RETURNED + plain(returned));
            out.flush();
            Runtime.getRuntime().halt(0);
        } catch (InvocationTargetException | ExceptionInInitializerError crash) {
            Throwable cause = Objects.requireNonNullElse(crash.getCause(), crash);
            System.err.println(cause);
            Stream.of(cause.getStackTrace())
                    .filter(frame -> frame.getModuleName() == null
                            && !frame.getClassName().equals(JavaCall.class.getName()))
                    .limit(SHOWN_CALLS)
                    .forEach(frame -> System.err.println("    in " + frame.getClassName() + "." + frame.getMethodName()
                            + ", line " + frame.getLineNumber()));
            System.exit(1);
        }
    }

    private static boolean holdsHeaps(Class<?> type) {
        return List.of(int[].class, long[].class, Integer[].class, Long[].class).contains(type)
                || type.isAssignableFrom(ArrayList.class);
    }

    /** From Java 25, main needs no parameter. */
    private static Method find(List<String> classes, String name, Predicate<Class<?>> fits, boolean mayTakeNothing)
            throws ClassNotFoundException {
        for (String each : classes) {
            for (Method method :
                    Class.forName(each, false, JavaCall.class.getClassLoader()).getDeclaredMethods()) {
                Class<?>[] parameters = method.getParameterTypes();
                if (method.getName().equals(name)
                        && (parameters.length == 1
                                ? fits.test(parameters[0])
                                : parameters.length == 0 && mayTakeNothing)) {
                    return method;
                }
            }
        }
        System.err.println(
                mayTakeNothing
                        ? "There is no main method."
                        : "There is no method " + name + " that takes an array or a list of heaps.");
        System.exit(Reply.NO_FUNCTION);
        throw new AssertionError();
    }

    private static @Nullable Object call(Method method, Object... arguments) throws ReflectiveOperationException {
        Object owner = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        method.setAccessible(true);
        return method.invoke(owner, Arrays.copyOf(arguments, method.getParameterCount()));
    }

    private static Object heapsFor(Method method, List<String> sizes) {
        boolean areLong = method.getGenericParameterTypes()[0]
                .getTypeName()
                .toLowerCase(Locale.ROOT)
                .contains("long");
        List<Object> heaps = new ArrayList<>();
        for (String size : sizes) {
            heaps.add(areLong ? (Object) Long.valueOf(size) : (Object) Integer.valueOf(size));
        }
        Class<?> element = method.getParameterTypes()[0].getComponentType();
        if (element == null) {
            return heaps;
        }
        Object array = Array.newInstance(element, heaps.size());
        for (int i = 0; i < heaps.size(); i++) {
            Array.set(array, i, heaps.get(i));
        }
        return array;
    }

    /** Returns the values in an array, a list, a map or an object of the student's own class, in their order. */
    private static String plain(@Nullable Object value) throws IllegalAccessException {
        List<@Nullable Object> parts = new ArrayList<>();
        if (value instanceof Collection<?> items) {
            parts.addAll(items);
        } else if (value instanceof Map<?, ?> fields) {
            parts.addAll(fields.values());
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                parts.add(Array.get(value, i));
            }
        } else if (value != null && !value.getClass().getModule().isNamed()) {
            for (Field field : value.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    parts.add(field.get(value));
                }
            }
        } else {
            return String.valueOf(value).replace('\n', ' ');
        }
        List<String> texts = new ArrayList<>();
        for (Object part : parts) {
            texts.add(plain(part));
        }
        return String.join(" ", texts);
    }
}

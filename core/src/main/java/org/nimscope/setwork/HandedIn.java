package org.nimscope.setwork;

/** A result, and where it was found, such as "line 3". */
public record HandedIn(String where, Result result) {}

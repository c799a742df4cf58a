package org.nimscope.markbook;

/** A pupil's place on a class list. */
public record Seat(long classId, String name) {}

/* Linked into a student's C or C++, so that an answer is not lost in a buffer if the program then crashes. */
#include <stdio.h>

__attribute__((constructor)) static void print_at_once(void) { setvbuf(stdout, NULL, _IONBF, 0); }

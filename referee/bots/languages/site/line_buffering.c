/* On CodinGame a line arrives even if the bot never flushes it. */
#include <stdio.h>

__attribute__((constructor(101))) static void buffer_by_lines(void) { setvbuf(stdout, NULL, _IOLBF, BUFSIZ); }

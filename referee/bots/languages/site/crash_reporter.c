/* Writes a crashing bot's return addresses to stderr, for Petri to look up. It is both C and C++. */
#ifdef __SANITIZE_ADDRESS__

#ifdef __cplusplus
extern "C"
#endif
const char* __asan_default_options(void) { return "detect_leaks=0:handle_abort=1"; }

#else

#include <link.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

extern char __executable_start, __etext;

/* The bot's own globals may be called write or raise. */
static void say(const char* text, size_t size) { syscall(SYS_write, 2, text, size); }

static _Unwind_Reason_Code report_frame(struct _Unwind_Context* frame, void* count) {
    int is_exact = 0;
    unsigned long address = _Unwind_GetIPInfo(frame, &is_exact);
    const int is_own = address >= (unsigned long)&__executable_start && address < (unsigned long)&__etext;
    if (++*(int*)count > 1 && is_own) { /* the first is the handler's */
        char word[] = " 00000000";
        address -= _r_debug.r_map->l_addr + !is_exact;
        for (int digit = 8; digit > 0; --digit, address /= 16) word[digit] = "0123456789abcdef"[address % 16];
        say(word, sizeof word - 1);
    }
    return *(int*)count < 40 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void report_crash(int signal_number) {
    static const char heading[] = "\nCrashed at these addresses:";
    int count = 0;
    say(heading, sizeof heading - 1);
    _Unwind_Backtrace(report_frame, &count);
    say("\n", 1);
    syscall(SYS_kill, syscall(SYS_getpid), signal_number);
}

__attribute__((constructor(101))) static void watch_for_crashes(void) {
    static char spare_stack[1 << 16]; /* the bot's own may be what has run out */
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    static stack_t stack;
    static struct sigaction action;
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, NULL);
    action.sa_handler = report_crash;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i) sigaction(signals[i], &action, NULL);
}

#endif

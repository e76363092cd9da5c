"""What scripts/amalgamate.py takes out of Petri's own bot, and what it must leave."""
import sys
import textwrap
import unittest

from harness import ROOT

sys.path.insert(0, str(ROOT / "scripts"))
from amalgamation.joining import with_bodies_joined  # noqa: E402
from amalgamation.lexer import logical_lines  # noqa: E402
from amalgamation.pruning import pruned, resolved, without_unused  # noqa: E402


def code_of(source):
    return " ".join(line.code for line in pruned(without_unused(list(logical_lines(textwrap.dedent(source)))))[1:])


def joined(source):
    lines = [line for line in logical_lines(textwrap.dedent(source) + "int main() {}") if line.code]
    return " ".join(line.code for line in with_bodies_joined(lines)[1:-2])


class Pruning(unittest.TestCase):
    def test_what_only_unused_functions_use_goes_with_them(self):
        self.assertEqual(code_of("""
            constexpr int kUnused = 1;
            template <typename T>
            T helper(T x) {
                return x + kUnused;
            }
            int caller() { return helper(1); }
            int passed() { return 2; }
            int main() { return run(passed); }
            """), "int passed() { return 2; } int main() { return run(passed); }")

    def test_constructors_and_what_a_range_for_calls_stay(self):
        source = "struct A {\n  A(int x)\n      : y(x), z(x) {}\n  int* begin() { return &y; }\n};"
        self.assertEqual(code_of(source), " ".join(source.split()))

    def test_a_const_stays_where_it_could_matter(self):
        kept = ["const int size = 2 * kRows;", "const Stock& stock = make();", "const char* text = name;"]
        self.assertEqual(code_of("{\n  " + "\n  ".join([*kept, "const bool even = row % 2 == 0;"])),
                         " ".join(["{", *kept, "bool even = row % 2 == 0;"]))

    def test_a_prototype_loses_its_parameters_names_but_a_call_nothing(self):
        self.assertEqual(code_of("int f(const State& state, unsigned seed = 0) const;\ng(sizeof value);"),
                         "int f(const State&, unsigned = 0) const; g(sizeof value);")

    def test_variables_share_a_type_but_never_auto(self):
        self.assertEqual(code_of("int a = 1;\nint b;\nauto c = a;\nauto d = 0.5;"),
                         "int a = 1, b; auto c = a; auto d = 0.5;")

    def test_std_stays_on_a_name_that_the_bot_has_a_use_of_its_own_for(self):
        self.assertEqual(code_of("min = std::min(std::max(1, 2), std::min(3, std::max(4, 5)));"),
                         "min = std::min(max(1, 2), std::min(3, max(4, 5)));")

    def test_an_enum_is_opened_only_if_its_members_names_are_free(self):
        self.assertEqual(code_of("enum class Way : char { Up, Down };\nenum class Kind : char { Wall, Organ };\n"
                                 "f(Way::Up, Kind::Wall, Organ());"),
                         "enum Way : char { Up, Down }; enum class Kind : char { Wall, Organ }; "
                         "f(Up, Kind::Wall, Organ());")

    def test_a_comparison_with_zero_goes_only_from_a_condition_and_braces_only_from_a_plain_loop(self):
        self.assertEqual(code_of("for (; bits != 0; bits /= 2) {\nodd += bits != 0;\n}"),
                         "for (; bits; bits /= 2) odd += bits != 0;")
        kept = "for (;;) {\nif (a) b();\n}"
        self.assertEqual(code_of(kept), " ".join(kept.split()))

    def test_what_a_user_may_add_to_a_copy_keeps_its_meaning(self):
        for kept in ("auto count = [](int x) { return x != 0; };", "for (int i = x != 0; i < 2; ++i) f(i);",
                     "int a = 1; float b = 2;\nint c = 3;", "for (;;) {\na(); b();\n}", "for (;;) {\nif(a) b();\n}"):
            self.assertEqual(code_of(kept), " ".join(kept.split()))

    def test_casts_get_their_shortest_spelling(self):
        self.assertEqual(code_of("f(reinterpret_cast<char*>(&a)[1], std::size_t{2} * b);"),
                         "f(((char*)&a)[1], 2UL * b);")

    def test_a_region_goes_only_if_its_own_macro_is_defined_and_lines_keep_their_numbers(self):
        text = "a\n#ifndef ONE\nb\n#endif\nc\n#ifndef ONE_MORE\nd\n#endif\n"
        self.assertEqual(resolved(text, "ONE", is_defined=True), "a\n\n\n\nc\n#ifndef ONE_MORE\nd\n#endif\n")
        self.assertEqual(resolved(text, "ONE", is_defined=False), "a\n\nb\n\nc\n#ifndef ONE_MORE\nd\n#endif\n")


class Respelling(unittest.TestCase):
    def test_a_locals_type_becomes_auto_but_a_members_is_only_shared(self):
        result = code_of("""
            struct A {
                const Player& own = players[0];
                const Player& enemy = players[1];
                Bitboard open = own.organs;
                A() {
                    const Player& first = players[0];
                    const Bitboard both = open | first.organs;
                    int between;
                    Bitboard listed = {even, odd};
                }
            };
            """)
        self.assertEqual(result, "struct A { const Player& own = players[0], & enemy = players[1]; "
                         "Bitboard open = own.organs; A() { auto& first = players[0]; "
                         "auto both = open | first.organs; int between; Bitboard listed = {even, odd}; } };")

    def test_a_small_parameter_is_copied_only_where_the_original_cannot_change(self):
        calls = "\nrun(f(), f());"
        self.assertEqual(code_of("inline int f(const Bitboard& a, const State& b) {\n}" + calls),
                         "int f(Bitboard a, const State& b) { } run(f(), f());")
        self.assertIn("f(Stock a) const", code_of("  int f(const Stock& a) const {\n}" + calls))
        for kept in ("  int f(const Stock& a) {\n}", "int f(const Stock& a, State& b) {\n}",
                     "const Stock& f(const Stock& a) {\n}", "int f(const Stock&);\nint f(const Stock& a) {\n}"):
            self.assertIn("(const Stock& a", code_of(kept + calls))

    def test_a_sum_of_constants_is_worked_out_unless_a_name_in_it_is_unknown_or_has_two_meanings(self):
        self.assertEqual(code_of("enum Row {\nkA,\nkB = kA + 4 * 8,\nkC,\nkD = kC + 1,\nkE = kD + kOther,\nkF,\n"
                                 "kG = kF + 1\n};"),
                         "enum Row { kA, kB = 32, kC, kD = 34, kE = kD + kOther, kF, kG = kF + 1 };")
        twice = "enum A {\nkA = 1\n};\nenum B {\nkA = 2,\nkB = kA + 1\n};"
        self.assertEqual(code_of(twice), " ".join(twice.split()))


class Joining(unittest.TestCase):
    def test_a_body_moves_into_its_class_behind_what_it_needs(self):
        result = joined("""
            struct A {
                static int f(int x);
            };
            int unrelated() { return 0; }
            namespace {
            constexpr int kOne = 1;
            int helper() { return kOne; }
            }  // namespace
            int A::f(int x) { return helper() + x; }
            """)
        self.assertEqual(result, "constexpr int kOne = 1; int helper() { return kOne; } "
                         "struct A { static int f(int x) { return helper() + x; } }; int unrelated() { return 0; }")

    def test_a_body_takes_its_prototypes_default_arguments(self):
        self.assertEqual(joined("""
            struct A {
                A() = default;
                A(int x, List y = {});
            };
            A::A(int x, List y) : z(y) {}
            """), "struct A { A() = default; A(int x, List y = {}) : z(y) {} };")

    def test_a_body_stays_if_what_it_needs_needs_its_class_or_a_default_has_lost_its_name(self):
        source = """
            struct A {
                int f();
                int g(int x = 1);
            };
            int helper(A a) { return 1; }
            int A::f() { return helper(*this); }
            int A::g(int y) { return y; }
            """
        self.assertEqual(joined(source), " ".join(source.split()))

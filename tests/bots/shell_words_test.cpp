#include "referee/bots/shell_words.h"

#include <gtest/gtest.h>

#include "referee/support/text.h"
#include "tests/testing/error_of.h"

namespace petri {

TEST(ShellWords, QuotesAndBackslashesWorkAndNothingIsExpanded) {
    using Texts = std::vector<std::string>;
    EXPECT_EQ(split_words(R"( a\ b  'c "d' "e\"\f" '' $HOME;)"), (Texts{"a b", "c \"d", "e\"\\f", "", "$HOME;"}));
    EXPECT_EQ(split_words(shell_word("it's \\ \"")), Texts{"it's \\ \""});
    EXPECT_EQ(error_of([] { split_words("a 'b"); }), "a quote is not closed in 'a 'b'");
}

}  // namespace petri

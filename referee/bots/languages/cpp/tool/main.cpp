// The bundler alone, for scripts/amalgamate.py. petri holds our own submissions, so it cannot be what makes them.

#include <string>
#include <vector>

#include "referee/bots/languages/cpp/bundle.h"
#include "referee/bots/languages/cpp/layout.h"
#include "referee/bots/languages/cpp/readable_view.h"
#include "referee/support/diagnostics.h"
#include "referee/support/error.h"
#include "referee/support/output.h"
#include "referee/support/text_file.h"

int main(int argc, char** argv) {
    using namespace petri;
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        if (words.size() == 3 && words[0] == "join") {
            print(cpp::own_bot_joined(words[1], words[2]));
        } else if (words.size() == 1 && words[0] == "squeeze") {
            print(cpp::squeezed(cpp::lines_in(read_text("-", cpp::kLargestSource))));
        } else {
            throw Error("usage: petri-bundle join MAIN ROOT, or petri-bundle squeeze <FILE");
        }
        return 0;
    } catch (const std::exception& error) {
        log_error(error.what());
        return 2;
    }
}

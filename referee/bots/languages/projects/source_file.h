#pragma once

// Kotlin and Rust, read just well enough to find declarations and imports, and not to be fooled by comments and
// literals. Whether the joined file is right is for the compiler to say.

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace petri {

class SourceFile {
public:
    enum class Dialect : std::uint8_t { Kotlin, Rust };

    SourceFile(Dialect dialect, std::string path, std::string text);
    SourceFile(Dialect dialect, const std::filesystem::path& path);

    const std::string& path() const { return path_; }
    int size() const { return static_cast<int>(tokens_.size()); }

    // A word, a literal or one other character. Empty past either end.
    std::string_view operator[](int index) const;
    bool is_word(int index) const;
    int depth_at(int index) const { return tokens_[index].depth; }  // in braces

    // The index of the first such token from `from` on, or size().
    int find(std::string_view token, int from = 0) const;
    bool has(const std::vector<std::string_view>& sequence) const;

    // Tokens `first` to before `end`, with nothing between them.
    std::string run_together(int first, int end) const;

    // Every word outside comments, those in literals too, since some literals hold code.
    std::vector<std::string> words() const;

    // Edits keep the tokens' indices, and the line that each is on unless they add one.
    void replace(int index, std::string text) { edits_[index] = std::move(text); }
    void erase(int first, int end);
    void rename(const std::string& name,
                const std::string& new_name);  // also in a string's templates, but not after a dot
    std::string edited_text() const;
    int line_of(int index) const;

private:
    struct Token {
        std::size_t start = 0;
        std::size_t size = 0;
        int depth = 0;
    };

    std::string path_;
    std::string text_;
    std::vector<Token> tokens_;
    std::map<int, std::string> edits_;
};

// The files with that extension under `root`, nearest to `main` first and without it. Build folders are left out.
std::vector<std::filesystem::path> sources_under(const std::filesystem::path& root, const std::filesystem::path& main,
                                                 int deepest);

}  // namespace petri

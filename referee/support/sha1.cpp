#include "referee/support/sha1.h"

#include <fmt/format.h>
#include <nettle/sha1.h>

#include <fstream>

namespace petri {
namespace {

Sha1 digest_from(sha1_ctx& context) {
    Sha1 digest{};
    sha1_digest(&context, digest.size(), digest.data());
    return digest;
}

std::string in_hexadecimal(const Sha1& digest) { return fmt::format("{:02x}", fmt::join(digest, "")); }

}  // namespace

Sha1 sha1_of(std::span<const std::uint8_t> bytes) {
    sha1_ctx context{};
    sha1_init(&context);
    sha1_update(&context, bytes.size(), bytes.data());
    return digest_from(context);
}

std::string fingerprint_of(std::string_view content) {
    return in_hexadecimal(sha1_of({reinterpret_cast<const std::uint8_t*>(content.data()), content.size()}));
}

std::string fingerprint_of_file(const std::string& path) {
    sha1_ctx context{};
    sha1_init(&context);
    std::ifstream file(path, std::ios::binary);
    for (std::string block(1 << 16, 0); file.read(block.data(), std::ssize(block)).gcount() > 0;) {
        sha1_update(&context, file.gcount(), reinterpret_cast<const std::uint8_t*>(block.data()));
    }
    return file.eof() ? in_hexadecimal(digest_from(context)) : "";
}

}  // namespace petri

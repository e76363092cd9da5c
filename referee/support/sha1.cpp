#include "referee/support/sha1.h"

#include <fmt/core.h>
#include <nettle/sha1.h>

namespace petri {

Sha1 sha1_of(std::span<const std::uint8_t> bytes) {
    sha1_ctx context{};
    sha1_init(&context);
    sha1_update(&context, bytes.size(), bytes.data());
    Sha1 digest{};
    sha1_digest(&context, digest.size(), digest.data());
    return digest;
}

std::string fingerprint_of(std::string_view content) {
    std::string hex;
    for (const std::uint8_t byte : sha1_of({reinterpret_cast<const std::uint8_t*>(content.data()), content.size()})) {
        hex += fmt::format("{:02x}", byte);
    }
    return hex;
}

}  // namespace petri

#pragma once

// Binary files. One function lists a type's fields, for either a FieldWriter or a FieldReader to go through.
// A vector holds at most 255 items, unless the reader knows how many.

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "referee/support/error.h"

namespace petri {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie in memory");

class FieldWriter {
public:
    std::string bytes;

    template <typename... Fields>
    void operator()(const Fields&... fields) {
        (write(fields), ...);
    }

    // Leaves the count out, for a reader that knows it.
    template <typename Vector>
    void items(const Vector& vector) {
        for (const auto& item : vector) write(item);
    }

private:
    template <typename Field>
    void write(const Field& field) {
        if constexpr (std::is_trivially_copyable_v<Field>) {
            bytes.append(reinterpret_cast<const char*>(&field), sizeof field);
        } else {
            each_field(*this, field);
        }
    }

    template <typename Item>
    void write(const std::vector<Item>& vector) {
        if (vector.size() > UINT8_MAX) throw Error("a list is too long to store");
        write(std::uint8_t(vector.size()));
        items(vector);
    }
};

class FieldReader {
public:
    FieldReader(std::string_view bytes, std::string path) : left_(bytes), path_(std::move(path)) {}

    template <typename... Fields>
    void operator()(Fields&... fields) {
        (read(fields), ...);
    }

    template <typename Vector>
    void items(Vector& vector) {
        for (auto& item : vector) read(item);
    }

private:
    template <typename Field>
    void read(Field& field) {
        if constexpr (std::is_trivially_copyable_v<Field>) {
            if (left_.size() < sizeof field) throw error_at(path_, 0, 0, "it is cut short");
            std::memcpy(&field, left_.data(), sizeof field);
            left_.remove_prefix(sizeof field);
        } else {
            each_field(*this, field);
        }
    }

    template <typename Item>
    void read(std::vector<Item>& vector) {
        std::uint8_t size = 0;
        read(size);
        vector.resize(size);
        items(vector);
    }

    std::string_view left_;
    std::string path_;
};

// A type, whether it is being written or read.
template <typename Given, typename Type>
concept Stored = std::is_same_v<std::remove_const_t<Given>, Type>;

}  // namespace petri

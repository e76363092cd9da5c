#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/game/stock.h"

namespace petri {

enum class OrganType : std::uint8_t { Basic, Harvester, Tentacle, Sporer, Root };

constexpr std::array<OrganType, 5> kOrganTypes{OrganType::Basic, OrganType::Harvester, OrganType::Tentacle,
                                               OrganType::Sporer, OrganType::Root};
constexpr std::array<std::string_view, 5> kOrganNames{"BASIC", "HARVESTER", "TENTACLE", "SPORER", "ROOT"};
constexpr std::array<Stock, 5> kOrganCosts{
    {{{1, 0, 0, 0}}, {{0, 0, 1, 1}}, {{0, 1, 1, 0}}, {{0, 1, 0, 1}}, {{1, 1, 1, 1}}}};

constexpr std::string_view name_of(OrganType type) { return kOrganNames[int(type)]; }
constexpr const Stock& cost_of(OrganType type) { return kOrganCosts[int(type)]; }

constexpr std::optional<OrganType> organ_type_named(std::string_view name) {
    for (const OrganType type : kOrganTypes) {
        if (name_of(type) == name) return type;
    }
    return std::nullopt;
}

}  // namespace petri

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <verbatim/engine.hpp>

namespace verbatim {

struct Declaration;

// What a plugin declares, if it keeps the rules of plugin.h. Throws a ContractFault with the cause.
PluginInfo checked_info(const Declaration& declaration, std::string path);

// The selectors that are the same for every format.
std::span<const SelectorInfo> common_selectors();

// Whether a container answers it without reading its text, and so even if that is declined.
constexpr bool is_about_container(std::string_view selector) {
  return selector == "part" || selector == "attachment" || selector == "metadata";
}

const SelectorInfo* find_selector(std::span<const SelectorInfo> selectors, std::string_view name);

}  // namespace verbatim

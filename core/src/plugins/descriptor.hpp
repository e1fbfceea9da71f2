#pragma once

#include <verbatim/plugin.h>

#include <span>
#include <vector>
#include <verbatim/engine.hpp>

namespace verbatim {

// A plugin's descriptor, checked and copied, in this version's layout whatever its own.
struct Descriptor {
  // Throws a ContractFault that gives the cause.
  explicit Descriptor(const verbatim_plugin* plugin);

  PluginInfo info;
  verbatim_plugin functions{};               // What a shorter descriptor lacks is null.
  std::vector<verbatim_detector> detectors;  // In the order of info.detectors.
};

// The selectors that are the same for every format.
std::span<const SelectorInfo> common_selectors();

const SelectorInfo* find_selector(std::span<const SelectorInfo> selectors, std::string_view name);

}  // namespace verbatim

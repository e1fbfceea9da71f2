#include "plugins/descriptor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>

#include "plugins/item_collector.hpp"
#include "text/text_builder.hpp"

namespace verbatim {
namespace {

constexpr std::size_t required_size = offsetof(verbatim_plugin, declared_encoding);

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw ContractFault(otherwise);
}

std::string text_of(verbatim_string text, std::string_view what) {
  return std::string(checked_text(text, what));
}

std::string name_of(verbatim_string text, std::string_view what) {
  std::string name = text_of(text, what);
  const bool is_name =
      !name.empty() && name.front() != '-' &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
  require(is_name,
          fmt::format("{} '{}' is not lower-case letters, digits, '-' and '_'", what, name));
  return name;
}

template <class Element>
std::vector<Element> copy_array(const Element* first, std::size_t count, std::size_t stride,
                                std::string_view what) {
  require(count == 0 || (first != nullptr && stride >= sizeof(Element)),
          fmt::format("its array of {} is null, or its stride is too small", what));
  std::vector<Element> elements(count);
  for (std::size_t i = 0; i < count; ++i) {
    std::memcpy(&elements[i], reinterpret_cast<const char*>(first) + i * stride, sizeof(Element));
  }
  return elements;
}

SelectorInfo read_selector(const verbatim_selector& selector, const std::string& prefix) {
  const std::string name = name_of(selector.name, "the selector name");
  require(name != "find", "the selector 'find' clashes with the engine's own");
  if (const SelectorInfo* common = find_selector(common_selectors(), name)) return *common;
  require(name.starts_with(prefix + '-'),
          fmt::format("the selector '{}' does not begin with its prefix, '{}-'", name, prefix));
  require(selector.argument <= VERBATIM_ARGUMENT_REQUIRED,
          fmt::format("the selector '{}' takes an unknown kind of argument", name));
  SelectorInfo info{name, text_of(selector.help, "a selector's help"),
                    static_cast<SelectorInfo::Argument>(selector.argument),
                    text_of(selector.argument_name, "an argument's name")};
  if (info.argument != SelectorInfo::Argument::none && info.argument_name.empty()) {
    info.argument_name = "ARG";
  }
  return info;
}

}  // namespace

Descriptor::Descriptor(const verbatim_plugin* plugin) {
  require(plugin != nullptr,
          fmt::format("it does not serve plugin ABI {}, and may need a newer Verbatim",
                      VERBATIM_ABI_VERSION));
  require(plugin->abi_version <= VERBATIM_ABI_VERSION,
          fmt::format("it needs the newer plugin ABI {}, and this Verbatim has ABI {}",
                      plugin->abi_version, VERBATIM_ABI_VERSION));
  require(plugin->abi_version != 0, "its ABI version is 0");
  require(plugin->size >= required_size,
          fmt::format("its descriptor is too short: {} bytes, and ABI 1 needs {}", plugin->size,
                      required_size));
  const std::size_t whole_members = plugin->size - plugin->size % alignof(verbatim_plugin);
  std::memcpy(&functions, plugin, std::min(whole_members, sizeof functions));
  require(functions.open != nullptr && functions.observe != nullptr && functions.close != nullptr,
          "its descriptor lacks open, observe or close");

  info.id = name_of(functions.id, "its id");
  info.version = text_of(functions.version, "its version");
  info.text_profile = text_of(functions.text_profile, "its text profile");
  info.media_type = text_of(functions.media_type, "its media type");
  info.representation_type = text_of(functions.representation_type, "its representation type");
  require(!info.media_type.empty(), "it has no media type");

  detectors = copy_array(functions.detectors, functions.detector_count, functions.detector_stride,
                         "detectors");
  for (const verbatim_detector& detector : detectors) {
    const std::string name = info.id + '/' + name_of(detector.name, "the detector name");
    require(detector.detect != nullptr, fmt::format("the detector '{}' has no function", name));
    info.detectors.push_back(
        {name, detector.priority, (detector.flags & VERBATIM_DETECTOR_ACCEPTS_BINARY) != 0});
  }

  const std::string prefix = functions.selector_prefix.size == 0
                                 ? info.id
                                 : name_of(functions.selector_prefix, "its selector prefix");
  for (const verbatim_selector& entry : copy_array(functions.selectors, functions.selector_count,
                                                   functions.selector_stride, "selectors")) {
    SelectorInfo selector = read_selector(entry, prefix);
    require(find_selector(info.selectors, selector.name) == nullptr,
            fmt::format("it lists the selector '{}' twice", selector.name));
    info.selectors.push_back(std::move(selector));
  }
  require(find_selector(info.selectors, "text") == nullptr || !info.text_profile.empty(),
          "it gives text, but has no text profile");
}

std::span<const SelectorInfo> common_selectors() {
  using enum SelectorInfo::Argument;
  static const auto selectors = std::to_array<SelectorInfo>({
      {"metadata", "The title, the language and other facts about the document"},
      {"text", "Each paragraph of canonical text"},
      {"heading", "Headings, with their levels"},
      {"link", "Links, with their targets"},
      {"find", "Each match in canonical text", required, "PATTERN"},
      {"page", "One page, in a format that has pages", required, "N"},
  });
  return selectors;
}

const SelectorInfo* find_selector(std::span<const SelectorInfo> selectors, std::string_view name) {
  const auto found =
      std::find_if(selectors.begin(), selectors.end(),
                   [&](const SelectorInfo& selector) { return selector.name == name; });
  return found != selectors.end() ? &*found : nullptr;
}

}  // namespace verbatim

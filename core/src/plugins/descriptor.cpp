#include "plugins/descriptor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "plugins/entry_table.hpp"
#include "plugins/item_collector.hpp"
#include "plugins/require.hpp"
#include "records/faults.hpp"

namespace verbatim {
namespace {

std::string text_of(std::string_view text, std::string_view what) {
  return std::string(checked_text(to_abi(text), what));
}

std::string name_of(std::string_view text, std::string_view what) {
  std::string name = text_of(text, what);
  const bool is_name =
      !name.empty() && name.front() != '-' &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
  require(is_name, "{} '{}' is not lower-case letters, digits, '-' and '_'", what, name);
  return name;
}

SelectorInfo read_selector(const Declaration::Selector& selector, const std::string& prefix) {
  const std::string name = name_of(selector.name, "the selector name");
  require(name != "find" && name != "table", "the selector '{}' clashes with the engine's own",
          name);
  if (const SelectorInfo* common = find_selector(common_selectors(), name)) return *common;
  require(name.starts_with(prefix + '-'), "the selector '{}' does not begin with its prefix, '{}-'",
          name, prefix);
  require(selector.argument <= VERBATIM_ARGUMENT_REQUIRED,
          "the selector '{}' takes an unknown kind of argument", name);
  SelectorInfo info{name, text_of(selector.help, "a selector's help"),
                    static_cast<SelectorInfo::Argument>(selector.argument),
                    text_of(selector.argument_name, "an argument's name")};
  if (info.argument != SelectorInfo::Argument::none && info.argument_name.empty()) {
    info.argument_name = "ARG";
  }
  return info;
}

}  // namespace

PluginInfo checked_info(const Declaration& declaration, std::string path) {
  PluginInfo info{
      .id = name_of(declaration.id, "its id"),
      .version = text_of(declaration.version, "its version"),
      .path = std::move(path),
      .text_profile = text_of(declaration.text_profile, "its text profile"),
      .media_type = text_of(declaration.media_type, "its media type"),
      .representation_type = text_of(declaration.representation_type, "its representation type")};
  require(!info.media_type.empty(), "it has no media type");

  for (const Declaration::Detector& detector : declaration.detectors) {
    const std::string name = info.id + '/' + name_of(detector.name, "the detector name");
    require(std::none_of(info.detectors.begin(), info.detectors.end(),
                         [&](const DetectorInfo& other) { return other.name == name; }),
            "it lists the detector '{}' twice", name);
    info.detectors.push_back(
        {name, detector.priority, (detector.flags & VERBATIM_DETECTOR_ACCEPTS_BINARY) != 0});
  }

  const std::string prefix = declaration.selector_prefix.empty()
                                 ? info.id
                                 : name_of(declaration.selector_prefix, "its selector prefix");
  info.selectors.reserve(declaration.selectors.size());
  for (const Declaration::Selector& entry : declaration.selectors) {
    SelectorInfo selector = read_selector(entry, prefix);
    require(find_selector(info.selectors, selector.name) == nullptr,
            "it lists the selector '{}' twice", selector.name);
    selector.comes_with_text =
        (entry.flags & VERBATIM_SELECTOR_WITH_TEXT) != 0 && entry.name != "text";
    info.selectors.push_back(std::move(selector));
  }

  info.reading_order = (declaration.flags & VERBATIM_PLUGIN_READING_ORDER) != 0;
  info.has_browser_text = (declaration.flags & VERBATIM_PLUGIN_BROWSER_TEXT) != 0;
  info.is_costly = (declaration.flags & VERBATIM_PLUGIN_COSTLY) != 0;
  info.has_scans = (declaration.flags & VERBATIM_PLUGIN_SCANS) != 0;
  info.embeds = (declaration.flags & VERBATIM_PLUGIN_EMBEDS) != 0;

  const auto lists = [&](std::string_view name) {
    return find_selector(info.selectors, name) != nullptr;
  };
  require(!lists("text") || !info.text_profile.empty(), "it gives text, but has no text profile");
  require(!info.embeds || (info.reading_order && lists("text") && lists("part")),
          "it embeds documents, and lacks a reading order or the selector 'text' or 'part'");
  require(lists("text") || std::ranges::none_of(info.selectors, &SelectorInfo::comes_with_text),
          "a selector comes with the text, and it gives no text");
  info.any_encoding = (declaration.flags & VERBATIM_PLUGIN_ANY_ENCODING) != 0;
  return info;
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
      {"block", "Paragraphs, lists, tables and the rest of the structure", optional, "TYPES"},
      {"table", "Tables, with their rows and cells"},
      {"image", "Images, with their sources and descriptions"},
      {"main", "The regions of main content"},
      {"part", "The parts of a container, or one of them", optional, "NAME"},
      {"attachment", "The files that a document holds, with the names of their parts"},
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

#include <fmt/core.h>

#include "help.hpp"
#include "options.hpp"
#include "selector_option.hpp"
#include "terminal.hpp"

namespace verbatim::cli {
namespace {

Record record_of(const PluginInfo& plugin) {
  List detectors;
  for (const auto& [name, priority, accepts_binary] : plugin.detectors) {
    detectors.emplace_back(
        Record{{"name", name}, {"priority", priority}, {"acceptsBinary", accepts_binary}});
  }
  List selectors;
  for (const SelectorInfo& selector : plugin.selectors) {
    selectors.emplace_back(Record{{"name", selector.name},
                                  {"usage", spelling_of(option_for(selector))},
                                  {"help", selector.help}});
  }
  return {{"id", plugin.id},
          {"version", plugin.version},
          {"path", plugin.path},
          {"mediaType", plugin.media_type},
          {"representationType", plugin.representation_type},
          {"textProfile", plugin.text_profile.empty() ? Value() : plugin.text_profile},
          {"detectors", detectors},
          {"selectors", selectors}};
}

void print_plain(const PluginInfo& plugin) {
  const auto print_line = [](const std::string& line) { print(printable(line) + '\n'); };
  print_line(
      fmt::format("{} {} ({}), {}", plugin.id, plugin.version, plugin.media_type, plugin.path));
  for (const DetectorInfo& detector : plugin.detectors) {
    print_line(fmt::format("  {:<23} Detector, priority {}", detector.name, detector.priority));
  }
  for (const SelectorInfo& selector : plugin.selectors) {
    print_line(fmt::format("  {:<23} {}", spelling_of(option_for(selector)), selector.help));
  }
}

int run(const Arguments& arguments) {
  static_cast<void>(arguments.operands("", 0, 0));
  const RecordOptions options = record_options(arguments);
  for (const PluginInfo& plugin : engine(arguments).plugins()) {
    arguments.has("json") ? print_record(options.select(record_of(plugin))) : print_plain(plugin);
  }
  return 0;
}

const Registration registration({
    .name = "plugins",
    .rank = 90,
    .summary = "List the loaded plugins, with their detectors and selectors",
    .example = "verbatim plugins --plugin-dir build/",
    .options =
        [](const auto& /*words*/) {
          return std::vector{record_group(), plugin_group()};
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli

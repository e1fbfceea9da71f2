#include <fmt/format.h>

#include <verbatim/check.hpp>

#include "help.hpp"
#include "options.hpp"
#include "selector_option.hpp"
#include "terminal.hpp"

namespace verbatim::cli::plugins_command {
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

int list(const Arguments& arguments) {
  const RecordOptions options = record_options(arguments);
  for (const PluginInfo& plugin : engine(arguments).plugins()) {
    arguments.has("json") ? print_record(options.select(record_of(plugin))) : print_plain(plugin);
  }
  return 0;
}

// The check is always isolated, and its samples are small, so a hang shows sooner.
EngineOptions options_for_check(const Arguments& arguments) {
  std::vector<std::string> words{"--isolate", "--timeout",
                                 arguments.value("timeout").value_or("10")};
  if (const auto size = arguments.value("max-memory")) words.push_back("--max-memory=" + *size);
  if (const auto ids = arguments.value("plugins")) words.push_back("--plugins=" + *ids);
  return engine_options(Arguments(words, {plugin_group()}));
}

std::vector<Source> read_samples(std::vector<std::string> names) {
  std::vector<Source> samples;
  Walk walk(std::move(names), {.follow_links = true});
  while (const std::optional<Input> input = walk.next()) {
    if (input->kind == Input::Kind::stored) throw usage_error("a sample is a file, a folder or -");
    try {
      samples.push_back(input->read());
    } catch (const Error& error) {
      throw Error(error.kind(), error.code(), fmt::format("{}: {}", input->name, error.what()));
    }
  }
  return samples;
}

std::string_view name_of(CheckResult::Status status) {
  if (status == CheckResult::Status::passed) return "passed";
  return status == CheckResult::Status::failed ? "failed" : "skipped";
}

int check(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands("a LIBRARY to check", 2);
  const std::string& library = words[1];
  const RecordOptions options = record_options(arguments);
  const auto report = [&](const CheckResult& result) {
    const std::string_view status = name_of(result.status);
    if (arguments.has("json")) {
      print_record(options.select({{"source", library},
                                   {"plugin", result.plugin},
                                   {"check", result.check},
                                   {"status", status},
                                   {"message", result.message}}));
    } else {
      print(fmt::format("{:<8} {:<12} {}\n", status, result.check, printable(result.message)));
    }
    flush_output();
  };
  const EngineOptions chosen = options_for_check(arguments);
  if (check_plugin(library, read_samples({words.begin() + 2, words.end()}), *chosen.isolation,
                   report, chosen.plugins.value_or(std::vector<std::string>()))) {
    return 0;
  }
  throw Error(ErrorKind::plugin, "plugin-contract", library + " does not pass the check");
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands("", 0);
  if (words.empty()) return list(arguments);
  if (words.front() == "check") return check(arguments);
  throw usage_error(fmt::format("'{}' is not 'check'", words.front()));
}

const Registration registration({
    .name = "plugins",
    .rank = 90,
    .operands = "[check LIBRARY [SAMPLE...]]",
    .summary = "List the loaded plugins, or check that one keeps the contract",
    .details = "The check tries LIBRARY on the samples and on damaged copies of them, and exits\n"
               "with 6 if it fails. It is always isolated, with a --timeout of 10 by default.\n"
               "Of a library with several formats it tries each, or those in --plugins.",
    .example = "verbatim plugins check build/text.so notes.txt",
    .options =
        [](const auto& /*words*/) {
          return std::vector{record_group(), plugin_group()};
        },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::plugins_command

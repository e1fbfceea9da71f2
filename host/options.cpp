#include "options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "field_watch.hpp"
#include "terminal.hpp"

namespace verbatim::cli {
namespace {

using enum Option::Takes;

// The entries of all the comma-separated lists that an option was given.
std::vector<std::string> listed(const Arguments& arguments, const std::string& name) {
  std::vector<std::string> entries;
  for (const std::string& list : arguments.values(name)) {
    for (std::size_t start = 0; start < list.size();) {
      const std::size_t end = std::min(list.find_first_of(", ", start), list.size());
      if (end > start) entries.push_back(list.substr(start, end - start));
      start = end + 1;
    }
  }
  return entries;
}

std::chrono::milliseconds timeout_of(const std::string& text) {
  double seconds = 0;
  const char* end = text.data() + text.size();
  const bool is_valid =
      std::from_chars(text.data(), end, seconds).ptr == end && seconds > 0 && seconds <= 1e6;
  if (!is_valid) {
    throw usage_error(fmt::format("--timeout needs a number of seconds above 0, not '{}'", text));
  }
  return std::chrono::milliseconds(static_cast<std::int64_t>(std::ceil(seconds * 1000)));
}

std::optional<Isolation> isolation_of(const Arguments& arguments, bool always) {
  if (!always && !arguments.has("isolate")) {
    if (!arguments.has("timeout") && !arguments.has("max-memory")) return std::nullopt;
    throw usage_error("--timeout and --max-memory go with --isolate");
  }
  Isolation isolation;
  if (const auto text = arguments.value("timeout")) isolation.timeout = timeout_of(*text);
  if (const auto text = arguments.value("max-memory")) {
    isolation.memory_bytes = parse_size(*text).value_or(0);
    if (isolation.memory_bytes == 0) {
      throw usage_error(fmt::format("--max-memory needs a size such as 512M, not '{}'", *text));
    }
  }
  return isolation;
}

}  // namespace

OptionGroup plugin_group() {
  return {"Plugins",
          {{"plugins", "Load only these, such as html,xml; raw is implied", values, "LIST"},
           {"plugin-dir", "Look here first, before VERBATIM_PLUGIN_PATH", values, "DIR"},
           {"isolate", "Run plugins in worker processes, so that a crash costs one document"},
           {"timeout", "With --isolate: the time for each call of a plugin (60)", value, "SECONDS"},
           {"max-memory", "With --isolate: the memory of each worker (4G)", value, "SIZE"}}};
}

OptionGroup reading_group() {
  return {
      "Reading",
      {{"as", "Read as this format, in place of detection", value, "FORMAT"},
       {"fallback", "Read all other text as this format, such as plain", value, "FORMAT"},
       {"name", "The name of the source, such as that of standard input", value, "NAME"},
       {"base-url", "The URL of the file or folder, for links and citations", value, "URL"},
       {"encoding", "The encoding of what is not UTF-8: a label, or auto", value, "LABEL"},
       {"ocr", "Read scans (auto), also other pictures (all), or none (off)", value, "MODE"},
       {"ocr-language", "The languages of scans, such as deu+eng; English by default", values,
        "LIST"},
       {"limit", "Set a limit, such as document-bytes, inflated-bytes or depth", values, "NAME=N"},
       {"hidden", "In a folder, also take entries whose names start with a dot"},
       {"follow-links", "In a folder, also follow links that lead out of it"}}};
}

OptionGroup record_group() {
  return {
      "Output",
      {{"json", "Print JSON Lines"},
       {"fields", "Give only these fields, such as span,text or document.id", values, "LIST"},
       {"offset-unit", "Count ranges in codepoint (the default), utf16 or byte", value, "UNIT"}}};
}

OptionGroup store_group() {
  return {"Store and threads",
          {{"store", "The store; else VERBATIM_STORE, else verbatim.db", value, "FILE"},
           {"jobs", "The number of threads; one for each core by default", value, "N", 'j'}}};
}

OptionGroup choice_group() {
  return {
      "Choosing sources",
      {{"include", "Only names that match this pattern, as in .gitignore", values, "GLOB"},
       {"exclude", "Leave out names that match this pattern, in archives too", values, "GLOB"}}};
}

OptionGroup search_group() {
  OptionGroup group = choice_group();
  group.options.push_back(
      {"format", "Only stored sources of these formats, such as pdf,docx", values, "ID"});
  return group;
}

OptionGroup stored_group() {
  OptionGroup group = search_group();
  group.options.push_back(
      {"stored", "In place of SOURCE: the latest version of every stored name"});
  return group;
}

Option main_option() {
  return {"main", "Only the main content: no navigation, banners or running heads"};
}

std::vector<OptionGroup> with_shared_groups(std::vector<Option> own, OptionGroup choice) {
  return {{"Options", std::move(own)},
          std::move(choice),
          record_group(),
          reading_group(),
          plugin_group(),
          store_group()};
}

EngineOptions engine_options(const Arguments& arguments, bool always_isolate) {
  EngineOptions options{.plugin_dirs = arguments.values("plugin-dir"),
                        .isolation = isolation_of(arguments, always_isolate)};
  if (arguments.has("plugins")) options.plugins = listed(arguments, "plugins");
  return options;
}

const Engine& engine(const Arguments& arguments) {
  static const Engine loaded = [&] {
    Engine made(engine_options(arguments));
    for (const auto& [path, cause] : made.problems()) complain(path, "not loaded: " + cause);
    return made;
  }();
  return loaded;
}

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options{
      .format = arguments.value("as").value_or(""),
      .encoding = arguments.value("encoding").value_or(""),
      .base_url = arguments.value("base-url").value_or(""),
      .fallback = arguments.value("fallback").value_or(""),
      .ocr = {.mode = ocr_mode_named(arguments.value("ocr").value_or("auto")),
              .languages = fmt::to_string(fmt::join(listed(arguments, "ocr-language"), "+")),
              .jobs = jobs(arguments)}};
  for (const std::string& setting : listed(arguments, "limit")) {
    const std::size_t equals = setting.find('=');
    const auto size = parse_size(equals == std::string::npos ? "" : setting.substr(equals + 1));
    if (!size) {
      throw usage_error(fmt::format("--limit needs NAME=N, such as depth=500, not '{}'", setting));
    }
    options.limits.set(setting.substr(0, equals), *size);
  }
  engine(arguments).check(options);
  return options;
}

RecordOptions record_options(const Arguments& arguments) {
  watch_for_fields(listed(arguments, "fields"));
  return {listed(arguments, "fields"),
          offset_unit_named(arguments.value("offset-unit").value_or("codepoint"))};
}

WalkOptions walk_options(const Arguments& arguments) {
  return {.hidden = arguments.has("hidden"),
          .store = store_path(arguments),
          .include = arguments.values("include"),
          .exclude = arguments.values("exclude"),
          .follow_links = arguments.has("follow-links")};
}

Selection selection(const Arguments& arguments) {
  Selection chosen{arguments.values("include"), arguments.values("exclude"),
                   listed(arguments, "format")};
  for (const std::string& format : chosen.formats) engine(arguments).check({.format = format});
  return chosen;
}

const std::vector<std::string>& sources_of(const Arguments& arguments) {
  return arguments.has("stored") ? arguments.operands("", 0, 0) : arguments.operands("a SOURCE");
}

std::string store_path(const Arguments& arguments) {
  if (const auto path = arguments.value("store")) {
    if (path->empty()) throw usage_error("--store needs the name of a file");
    return *path;
  }
  const char* variable = std::getenv("VERBATIM_STORE");
  return variable != nullptr && *variable != '\0' ? variable : "verbatim.db";
}

unsigned jobs(const Arguments& arguments) {
  constexpr std::uint64_t most = 1024;
  return static_cast<unsigned>(std::min(arguments.number("jobs", 1).value_or(0), most));
}

bool is_single(const std::vector<std::string>& sources) {
  struct stat status {};
  return sources.size() == 1 &&
         (::stat(sources.front().c_str(), &status) != 0 || !S_ISDIR(status.st_mode));
}

std::optional<std::string> given_name(const Arguments& arguments,
                                      const std::vector<std::string>& sources) {
  auto name = arguments.value("name");
  if (name && !is_single(sources)) throw usage_error("--name goes with a single source");
  return name;
}

}  // namespace verbatim::cli

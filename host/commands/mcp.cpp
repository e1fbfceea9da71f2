#include <cstdio>

#include "flags.hpp"
#include "mcp/server.hpp"
#include "options.hpp"
#include "terminal.hpp"

namespace verbatim::cli::mcp_command {
namespace {

// The next line, without its end. Of one that is too long, only enough is kept to tell so.
std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= mcp::longest_request) line += static_cast<char>(byte);
  }
  return line;
}

int run(const Arguments& arguments) {
  (void)arguments.operands("", 0, 0);
  const Engine isolated(engine_options(arguments, /*always_isolate=*/true));
  for (const auto& [path, cause] : isolated.problems()) complain(path, "not loaded: " + cause);
  const Scope scope{arguments.values("include"), arguments.values("exclude")};
  const Store store(store_path(arguments), {.read_only = true, .scope = scope});
  for (const std::string& doubt : mcp::doubts_about(scope, store_path(arguments))) complain(doubt);
  const mcp::Library library{isolated, store, &as_flag, !scope.is_whole()};
  while (const std::optional<std::string> line = read_line()) {
    const std::string response = mcp::response_to(library, *line);
    if (response.empty()) continue;
    print(response + '\n');
    flush_output();
  }
  return 0;
}

std::vector<OptionGroup> options(const std::vector<std::string>& /*words*/) {
  OptionGroup store = store_group();
  std::erase_if(store.options, [](const Option& option) { return option.name != "store"; });
  return {{"Store", store.options}, choice_group(), plugin_group()};
}

const Registration registration({
    .name = "mcp",
    .rank = 37,
    .operands = "",
    .summary = "Serve the store to an agent, by the Model Context Protocol",
    .details =
        "It speaks on standard input and output, and has tools to search, list, read, cite\n"
        "and audit. It reads only the store, never writes to it, and always isolates plugins.\n"
        "No tool can reach what --include and --exclude leave out, by name or by id.",
    .example = "verbatim mcp --store /data/docs.db --exclude hr/",
    .options = &options,
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::mcp_command

#include <fmt/format.h>

#include "options.hpp"
#include "store_session.hpp"
#include "terminal.hpp"

namespace verbatim::cli::verify_command {
namespace {

int run(const Arguments& arguments) {
  (void)arguments.operands("", 0, 0);
  return StoreSession::run(arguments, StoreSession::Missing::refuse, [&](StoreSession& session) {
    std::uint64_t faults = 0;
    const auto take = [&](const std::string& source, const Error& error) {
      ++faults;
      session.fail(source, error);
    };
    const std::uint64_t count = session.store().verify(take, jobs(arguments));
    session.summarize(fmt::format("Checked {}: {}", counted(count, "source"),
                                  faults == 0 ? "all is intact" : counted(faults, "fault")));
  });
}

const Registration registration({
    .name = "verify",
    .rank = 13,
    .operands = "",
    .summary = "Check every stored source against its hash",
    .details = "Exits 5 if any is damaged. Ingesting the original again repairs it.",
    .example = "verbatim verify --store archive.db",
    .options = [](const auto& /*words*/) { return with_shared_groups(); },
    .run = &run,
});

}  // namespace
}  // namespace verbatim::cli::verify_command

#include <fmt/format.h>

#include <verbatim/batch.hpp>
#include <verbatim/store.hpp>

#include "store/sources.hpp"
#include "store/store_file.hpp"
#include "store/transcripts.hpp"
#include "store/versions.hpp"

namespace verbatim {
namespace {

Finish check_source(StoreFile& file, std::int64_t row, const TakeProblem& problem) {
  const StoreFile::Connection database = file.connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  const std::optional<StoredSource> source = source_at(*database, row);
  if (!source) return [] {};
  std::vector<Error> faults;
  try {
    read_source(*database, *source, Check::hash, [](std::string_view) {});
  } catch (const StoreFault&) {
    throw;
  } catch (const Error& error) {
    faults.push_back(error);
  }
  for (const Transcript& transcript : transcripts_of(*database, row)) {
    if (const std::optional<Error> damage = damage_of(transcript, *source))
      faults.push_back(*damage);
  }
  if (faults.empty()) return [] {};
  return [&problem, faults, label = label_of(*database, *source)] {
    for (const Error& fault : faults) problem(label, fault);
  };
}

void check_structure(StoreFile& file, Database& database, const TakeProblem& problem) {
  const auto report = [&](std::string_view cause) {
    problem(file.path(),
            Error(ErrorKind::integrity, "damaged",
                  fmt::format("the file is damaged ({}); `merge` it into a new store to keep all "
                              "that is intact",
                              cause)));
  };
  const Transaction snapshot(database, Transaction::Kind::read);
  if (Rows rows = database.query("PRAGMA main.integrity_check(1)"); rows.next()) {
    const std::string_view finding = rows.bytes(0);
    if (finding != "ok") return report(finding.substr(finding.rfind('\n') + 1));
  }
  each_version(database, [&](const Version& version) {
    if (source_at(database, version.source)) return;
    report(fmt::format("the bytes of {} are missing", version.name));
  });
}

}  // namespace

std::uint64_t Store::verify(const TakeProblem& problem, unsigned jobs) const {
  const StoreFile::Connection database = file_->connect();
  std::uint64_t count = 0;
  std::int64_t row = 0;
  run_in_order(jobs, [&]() -> Task {
    const std::optional<StoredSource> source = source_after(*database, row);
    if (!source) return {};
    row = source->row;
    ++count;
    return [&, row](const WaitForTurn&) { return check_source(*file_, row, problem); };
  });
  check_structure(*file_, *database, problem);
  return count;
}

}  // namespace verbatim

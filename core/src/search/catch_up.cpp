#include "search/catch_up.hpp"

#include <fmt/format.h>

#include <new>
#include <set>
#include <verbatim/batch.hpp>

#include "cache/tables.hpp"
#include "search/index.hpp"
#include "search/outer_budgets.hpp"
#include "store/findings.hpp"
#include "store/reopen.hpp"
#include "store/sources.hpp"
#include "store/transcripts.hpp"
#include "store/writer.hpp"

namespace verbatim {
namespace {

void discard_stale(const Engine& engine, Database& database, bool all) {
  const std::vector<std::string> stale = stale_formats(database, engine);
  const bool is_behind = all || !stale.empty() || next_unindexed(database, 0).has_value();
  const bool needs_stand_in = is_behind && database.is_read_only();
  if (!all && stale.empty() && !needs_stand_in) return;
  Transaction transaction(database, Transaction::Kind::write);
  if (all || needs_stand_in) reset_index(database);
  if (all && !database.is_read_only()) drop_all_renditions(database);
  for (const std::string& format : stale) forget_format(database, format);
  transaction.commit();
}

struct Indexed {
  Writer::Change change;
  Cost cost = {};
};

Indexed index_version(const Engine& engine, StoreFile& file, const Version& version,
                      const ReadOptions& read, bool is_lasting, const TakeProblem& problem) {
  const Limits& limits = read.limits;
  std::optional<Source> source;
  std::optional<Document> document;
  std::string label;
  IndexEntry entry = empty_entry(engine, version);
  std::optional<Findings> findings;
  std::int64_t transcripts = 0;
  Writer::Change change;
  try {
    {
      const StoreFile::Connection database = file.connect();
      const Transaction snapshot(*database, Transaction::Kind::read);
      const std::optional<StoredSource> stored = source_at(*database, version.source);
      if (!stored) return {};
      label = label_of(version, *stored);
      transcripts = stamp_of_transcripts(*database, stored->row);
      if (stored->size <= limits.document_bytes) {
        source = load_source(file, *database, *stored, Check::hash, limits.document_bytes);
      }
    }
    if (source) {
      document = reopen(engine, *source, version, read);
      entry.passages = passages_of(*document, is_lasting);
      findings = Findings{.warnings = document->warnings()};
    }
  } catch (const StoreFault&) {
    throw;
  } catch (const Error& error) {
    // What is over its budget only with its index was not declined when it was ingested.
    const bool is_over_budget = document && reading_of(*document).budget().cost().was_cut_short;
    if (error.kind() != ErrorKind::decline || is_over_budget)
      change.report = [=, &problem] { problem(label, error); };
    // Damage can be repaired and memory found, so it gets no entry, and every search names it
    // until then.
    if (!source || is_out_of_memory(error)) return {change};
    if (is_finding(error)) findings = Findings{error};
  } catch (const std::bad_alloc&) {
    return {{.report = [label, &problem] { problem(label, out_of_memory()); }}};
  }
  change.bytes = entry.bytes();
  std::optional<KeptFindings> kept;
  if (findings && is_lasting) kept = findings_to_keep(engine, version, *std::move(findings));
  change.apply = [entry = std::move(entry), kept, transcripts,
                  row = version.source](Database& database) {
    if (!is_named(database, row) || stamp_of_transcripts(database, row) != transcripts) return;
    put_entry(database, row, entry);
    if (kept) replace_findings(database, row, *kept);
  };
  return {std::move(change), document ? reading_of(*document).budget().cost() : Cost()};
}

// `budget` is that of the file that the version came out of, if any.
Writer::Change index_within(SharedBudget* budget,
                            const std::function<Indexed(std::uint64_t allowance)>& index,
                            const WaitForTurn& wait_for_turn) {
  if (budget == nullptr) return index(UINT64_MAX).change;
  Indexed indexed;
  budget->fund(
      [&](std::uint64_t allowance) {
        indexed = {};  // Frees what the last attempt holds.
        indexed = index(allowance);
        return indexed.cost;
      },
      wait_for_turn);
  return std::move(indexed.change);
}

}  // namespace

void catch_up(const Engine& engine, StoreFile& file, Database& database,
              const SearchOptions& options, const TakeProblem& problem) {
  discard_stale(engine, database, options.reindex);
  if (!next_unindexed(database, 0)) return;

  // A temporary index starts empty, and no other connection can see it.
  const StoreFile::Connection reader = file.connect();
  const bool is_temporary = database.is_read_only();
  std::set<std::string> missing_plugins;
  OuterBudgets budgets(options.limits);
  {
    Writer writer(database, options.jobs);
    std::int64_t row = 0;
    run_in_order(options.jobs, [&]() -> Task {
      while (true) {
        file.check_interruption();
        const Transaction snapshot(*reader, Transaction::Kind::read);
        std::optional<Version> version;
        if (is_temporary) {
          version = next_with_text(*reader, row);
        } else {
          version = next_unindexed(*reader, row);
        }
        if (!version) return {};
        row = version->row;
        if (empty_entry(engine, *version).stamp.empty()) {
          missing_plugins.insert(version->format);
          continue;
        }
        return [&, version,
                budget = budgets.budget_for(*reader, *version)](const WaitForTurn& wait_for_turn) {
          const auto index = [&](std::uint64_t allowance) {
            return index_version(engine, file, *version,
                                 {.limits = options.limits, .allowance = allowance}, !is_temporary,
                                 problem);
          };
          return writer.finish_with(index_within(budget.get(), index, wait_for_turn),
                                    wait_for_turn);
        };
      }
    });
    writer.flush();
  }
  for (const std::string& format : missing_plugins) problem(file.path(), not_searchable(format));
}

Error not_searchable(const std::string& format) {
  return {
      ErrorKind::usage, "plugin-not-loaded",
      fmt::format("its {0} sources are left out, because the plugin {0} is not loaded", format)};
}

}  // namespace verbatim

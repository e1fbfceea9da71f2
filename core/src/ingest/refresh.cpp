// Store::refresh: detects the format and the encoding of stored versions again, and keeps the new
// reading if it has text.
#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <set>
#include <verbatim/batch.hpp>
#include <verbatim/store.hpp>

#include "document/reading.hpp"
#include "ingest/pending_source.hpp"
#include "ingest/reexamine.hpp"
#include "ingest/scan_queue.hpp"
#include "ocr/unread_scans.hpp"
#include "search/catch_up.hpp"
#include "search/index.hpp"
#include "store/findings.hpp"
#include "store/reopen.hpp"

namespace verbatim {
namespace {

// Where it is not known whether a format was chosen, one that gives text is taken to be.
bool keeps_format(const Version& version) {
  return version.format_origin == FormatOrigin::chosen ||
         (version.format_origin == FormatOrigin::unknown && !version.opaque);
}

// The ways to read a version anew: the most thorough first, and then those that change less.
std::vector<ReadOptions> ways_to_read(const Version& version, ReadOptions asked) {
  const bool has_format = !asked.format.empty();
  const bool has_encoding = !asked.encoding.empty();
  if (!has_format && keeps_format(version)) asked.format = version.format;
  if (!has_encoding) asked.encoding = version.encoding_option;
  if (asked.media_type.empty()) asked.media_type = version.media_type_hint;
  std::vector<ReadOptions> ways = {asked};
  if (version.opaque) return ways;
  if (asked.format.empty()) {
    asked.format = version.format;
    ways.push_back(asked);
  }
  if (!has_encoding && asked.encoding == "auto") {
    asked.encoding = version.encoding;
    ways.push_back(asked);
  }
  return ways;
}

// What a version is to become, if anything, and why the new reading has no text, if it has none.
struct Renewal {
  std::optional<Version> version = {};
  std::optional<Error> decline = {};
};

Renewal renew(const Engine& engine, const Source& source, const Version& old,
              const ReadOptions& asked) {
  std::optional<Error> first_decline;
  for (const ReadOptions& way : ways_to_read(old, asked)) {
    Document document = engine.open(source, way);
    Version version = old;
    version.note(document.detection(), way);
    if (asked.format.empty() && keeps_format(old)) version.format_origin = old.format_origin;
    if (!version.opaque && version.is_read_like(old)) return {};
    const std::optional<Error> decline = document.decline();
    if (!decline || (old.opaque && !version.opaque)) return {std::move(version), decline};
    if (!first_decline) first_decline = decline;
  }
  return {.decline = first_decline};
}

using TakeRefreshed = std::function<void(const RefreshedVersion&)>;

RefreshedVersion answer_for(const Version& old, const Renewal& renewal,
                            const StoredSource& source) {
  RefreshedVersion answer{.source = label_of(old, source),
                          .document = stored_document(renewal.version.value_or(old), source),
                          .decline = renewal.decline};
  if (renewal.version) answer.previous = stored_document(old, source);
  return answer;
}

// Takes the times from the row as it is now: it may have been seen again, or be gone.
void replace(Database& database, Version version) {
  const std::optional<Version> current = version_at(database, version.row);
  if (!current) return;
  drop_version(database, *current);
  version.join_history(*current);
  version.refreshed_at = std::max(now(), version.refreshed_at + 1);
  put_version(database, version);
  forget_unused(database, version.source);
}

// All are found beforehand, since a version that is refreshed gets a new row.
std::vector<std::int64_t> rows_of(Database& database, const std::vector<std::string>& references,
                                  const TakeProblem& problem) {
  std::vector<std::int64_t> rows;
  std::set<std::int64_t> taken;
  const Transaction snapshot(database, Transaction::Kind::read);
  if (references.empty()) {
    each_version(database, [&](const Version& version) { rows.push_back(version.row); });
  }
  for (const std::string& reference : references) {
    try {
      for (const Version& version : look_up(database, reference).versions) {
        if (taken.insert(version.row).second) rows.push_back(version.row);
      }
    } catch (const StoreFault&) {
      throw;
    } catch (const Error& error) {
      problem(reference, error);
    }
  }
  return rows;
}

class Refresh {
 public:
  Refresh(const Engine& engine, StoreFile& file, const RefreshOptions& options,
          const TakeRefreshed& take, const TakeProblem& problem)
      : engine_(engine), file_(file), options_(options), take_(take), problem_(problem) {}

  void run(Database& database, const std::vector<std::string>& references) {
    const std::vector<std::int64_t> rows = rows_of(database, references, problem_);
    const bool is_named = !references.empty();
    Writer writer(database, options_.jobs);
    auto next = rows.begin();
    run_in_order(options_.jobs, [&]() -> Task {
      file_.check_interruption();
      if (next == rows.end()) return {};
      return [&, row = *next++](const WaitForTurn& wait_for_turn) {
        return writer.finish_with(change_for(row, is_named), wait_for_turn);
      };
    });
    writer.flush();
    scans_.run();
  }

 private:
  [[nodiscard]] Writer::Change change_for(std::int64_t row, bool is_named) {
    std::string label;
    try {
      const StoreFile::Connection database = file_.connect();
      std::optional<Transaction> snapshot(std::in_place, *database, Transaction::Kind::read);
      const std::optional<Version> old = version_at(*database, row);
      if (!old) return {};
      label = old->name;
      const StoredSource stored = source_of(*database, *old);
      label = label_of(*old, stored);
      const Source source =
          load_source(file_, *database, stored, Check::hash, options_.read.limits.document_bytes);
      const bool is_complete = is_known_complete(*database, *old);
      snapshot.reset();

      const Renewal renewal =
          renew(engine_, source.renamed(old->name), *old, options_for(*old, is_named));
      const Version& today = renewal.version ? *renewal.version : *old;
      std::vector<Scan> scans;
      if (renewal.version || !is_complete) scans = scans_of(source, today);
      Writer::Change change;
      change.report = report_for(answer_for(*old, renewal, stored), source, today,
                                 stored_document(*old, stored), scans);
      if (renewal.version) {
        change.apply = [version = *renewal.version](Database& into) { replace(into, version); };
      }
      return change;
    } catch (const StoreFault&) {
      throw;
    } catch (const Error& error) {
      return {.report = [this, label, error] { problem_(label, error); }};
    } catch (const std::bad_alloc&) {
      return {.report = [this, label] { problem_(label, out_of_memory()); }};
    }
  }

  // Whether OCR has nothing to read, as far as is known without a pass over the source. A page that
  // is left unread is a warning or a decline. A transcript may be damaged, or of another language.
  [[nodiscard]] bool is_known_complete(Database& database, const Version& version) const {
    const auto plugin = std::ranges::find(engine_.plugins(), version.format, &PluginInfo::id);
    if (plugin == engine_.plugins().end() || !plugin->has_scans) return true;
    return options_.read.ocr.mode != OcrMode::all &&
           KnownFindings(database, &engine_).are_empty(version) &&
           stamp_of_transcripts(database, version.source) == 0;
  }

  // The report of a version with scans waits until OCR has read them.
  Finish report_for(const RefreshedVersion& answer, const Source& source, const Version& version,
                    const StoredDocument& before, const std::vector<Scan>& scans) {
    if (scans.empty()) return [this, answer] { take_(answer); };
    return [=, this, hash = source.content_hash()] {
      scans_.add(hash, version, scans, [=, this](const Source& transcribed) {
        report_transcribed(answer, transcribed, version, before, scans.size());
      });
    };
  }

  void report_transcribed(RefreshedVersion answer, const Source& source, const Version& version,
                          const StoredDocument& before, std::size_t pages_tried) const {
    std::vector<AdapterWarning> failures;
    try {
      Document document = reopen(engine_, source, version, {.limits = options_.read.limits});
      const Transcripts& transcripts = reading_of(document).transcripts();
      if (transcripts.failures.size() < pages_tried) answer.previous = before;
      answer.decline = document.decline();
      if (!answer.decline) failures = warnings_of_failures(transcripts);
    } catch (const StoreFault&) {
      throw;
    } catch (const Error& error) {
      return problem_(answer.source, error);
    } catch (const std::bad_alloc&) {
      return problem_(answer.source, out_of_memory());
    }
    for (const AdapterWarning& failure : failures) {
      problem_(answer.source, Error(ErrorKind::decline, failure.code, failure.message));
    }
    take_(answer);
  }

  [[nodiscard]] std::vector<Scan> scans_of(const Source& source, const Version& version) const try {
    if (version.opaque) return {};
    Document document = reopen(engine_, source, version, {.limits = options_.read.limits});
    return scans_to_read(document, version, options_.read.ocr);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::decline) throw;
    return {};
  }

  [[nodiscard]] ReadOptions options_for(const Version& version, bool is_named) const {
    ReadOptions options = options_.read;
    if (version.opaque) return options;
    if (!is_named) options.encoding.clear();
    // Otherwise it would go to whichever of the loaded plugins is the next best.
    if (options.format.empty() && !is_loaded(engine_, version.format)) {
      throw Error(
          ErrorKind::usage, "plugin-not-loaded",
          fmt::format("it is left as it is, because the plugin {} is not loaded", version.format));
    }
    return options;
  }

  const Engine& engine_;
  StoreFile& file_;
  const RefreshOptions& options_;
  const TakeRefreshed& take_;
  const TakeProblem& problem_;
  ScanQueue scans_{engine_, file_, options_.read, options_.jobs};
};

}  // namespace

void Store::refresh(const Engine& engine, const std::vector<std::string>& references,
                    const RefreshOptions& options, const TakeRecord& take,
                    const TakeProblem& problem) const {
  engine.check(options.read);
  if (references.empty() && !options.read.format.empty()) {
    throw Error(ErrorKind::usage, "usage", "to choose a format, name the sources to refresh");
  }
  bool has_changed = false;
  const TakeRefreshed note_and_take = [&](const RefreshedVersion& version) {
    has_changed = has_changed || version.previous.has_value();
    take(version.record(&engine));
  };
  const StoreFile::Connection database = file_->connect();
  Refresh(engine, *file_, options, note_and_take, problem).run(*database, references);
  if (database->is_read_only()) return;

  // Sources that cannot be dealt with have been named already, as has a plugin that is not loaded.
  const auto update_index = [&] {
    if (!options.index) return;
    catch_up(engine, *file_, *database, {.limits = options.read.limits, .jobs = options.jobs},
             [&](const std::string& source, const Error& error) {
               if (error.code() != "plugin-not-loaded") problem(source, error);
             });
  };
  // After an upgrade the index may be stale though no version has changed. It comes first, since it
  // renews the findings of all that it reads.
  if (has_changed || references.empty()) update_index();
  const auto rows = rows_of(*database, references, [](const std::string&, const Error&) {});
  if (reexamine(engine, *file_, *database, rows, options)) update_index();
  database->checkpoint();
}

}  // namespace verbatim

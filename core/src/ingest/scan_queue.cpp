#include "ingest/scan_queue.hpp"

#include <verbatim/batch.hpp>

#include "document/reading.hpp"
#include "search/index.hpp"
#include "source/state.hpp"
#include "store/findings.hpp"
#include "store/reopen.hpp"

namespace verbatim {

std::vector<Scan> scans_to_read(Document& document, const Version& version,
                                const OcrOptions& options) {
  Reading& reading = reading_of(document);
  if (!reading.plugin().has_scans || options.mode == OcrMode::off) return {};
  std::vector<Scan> scans = scans_due(reading.scans(), reading.transcripts(), options);
  // Most pictures of the web are photographs and buttons, and an archive has thousands.
  if (version.is_record() && options.mode != OcrMode::all) {
    std::erase_if(scans, [](const Scan& scan) { return scan.is_file(); });
  }
  return scans;
}

void add_transcript(Database& database, std::int64_t source, const Transcript& transcript) {
  if (!put_transcript(database, source, transcript)) return;
  forget_source(database, source);
  drop_findings_of_text(database, source);
}

ScanQueue::ScanQueue(const Engine& engine, StoreFile& file, const ReadOptions& options,
                     unsigned jobs)
    : engine_(engine), file_(file), options_(options) {
  options_.ocr.jobs = jobs;
}

void ScanQueue::add(const std::string& hash, const Version& version, std::vector<Scan> scans,
                    Then then) {
  const std::lock_guard lock(mutex_);
  Job*& job = by_hash_[hash];
  if (job == nullptr) {
    job = &jobs_.emplace_back();
    job->hash = hash;
    job->version = version;
    job->scans = std::move(scans);
  }
  job->thens.push_back(std::move(then));
}

void ScanQueue::run() {
  const auto& progress = options_.ocr.progress;
  for (const Job& job : jobs_) {
    if (progress) progress({.found = job.scans.size()});
  }
  auto job = jobs_.begin();
  std::size_t next = 0;
  run_in_order(options_.ocr.jobs, [&]() -> Task {
    file_.check_interruption();
    if (job == jobs_.end()) return {};
    Job& own = *job;
    if (next == 0) begin(own);
    const Scan& scan = own.scans[next++];
    const bool is_last = next == own.scans.size();
    if (is_last) {
      ++job;
      next = 0;
    }
    return [&, is_last](const WaitForTurn&) -> Finish {
      const std::optional<Error> failure = read(own, scan);
      if (progress) progress({.read = 1});
      return [&, is_last, failure] {
        if (failure) own.failures.emplace(scan.page, *failure);
        if (is_last) end(own);
      };
    };
  });
}

std::optional<Source> ScanQueue::load(const Job& job) const {
  const StoreFile::Connection database = file_.connect();
  const Transaction snapshot(*database, Transaction::Kind::read);
  const std::optional<StoredSource> stored = source_with_hash(*database, job.hash);
  if (!stored) return std::nullopt;
  return load_source(file_, *database, *stored, Check::hash, options_.limits.document_bytes);
}

// What its adapter reads may be the content of a compressed file.
void ScanQueue::begin(Job& job) const try {
  const std::optional<Source> source = load(job);
  if (!source) return;
  Document document = reopen(engine_, *source, job.version, {.limits = options_.limits});
  job.recognizer.emplace(reading_of(document).decoded().view().bytes, options_.limits,
                         [this] { file_.check_interruption(); });
} catch (const StoreFault&) {
  throw;
} catch (const Error& error) {
  const Error failure(ErrorKind::decline, "no-text", error.what(), {{"reason", "ocr-failed"}});
  for (const Scan& scan : job.scans) job.failures.emplace(scan.page, failure);
}

std::optional<Error> ScanQueue::read(Job& job, const Scan& scan) const try {
  if (!job.recognizer) return std::nullopt;
  const Transcript transcript = packed(scan.page, job.recognizer->read(scan, options_.ocr));
  const StoreFile::Connection database = file_.connect();
  Transaction transaction(*database, Transaction::Kind::write);
  if (const std::optional<StoredSource> stored = source_with_hash(*database, job.hash)) {
    add_transcript(*database, stored->row, transcript);
  }
  transaction.commit();
  return std::nullopt;
} catch (const Error& error) {
  if (error.kind() != ErrorKind::decline) throw;
  return error;
}

void ScanQueue::end(Job& job) const {
  job.recognizer.reset();
  const std::optional<Source> stored = load(job);
  if (!stored) return;
  const Source source = with_transcripts(*stored, [&] {
    Transcripts transcripts = state_of(*stored).transcripts();
    transcripts.failures.insert(job.failures.begin(), job.failures.end());
    return transcripts;
  });
  for (const Then& then : job.thens) then(source);
}

}  // namespace verbatim

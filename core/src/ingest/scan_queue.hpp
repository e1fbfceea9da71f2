// OCR of stored sources. It takes seconds a page, so it waits until all else is stored, and each
// page is committed as soon as it is read.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <vector>

#include "ocr/recognizer.hpp"
#include "store/store_file.hpp"
#include "store/transcripts.hpp"
#include "store/versions.hpp"

namespace verbatim {

// The pages that OCR has yet to read of a version, whose document was opened with its kept
// transcripts.
std::vector<Scan> scans_to_read(Document& document, const Version& version,
                                const OcrOptions& options);

// Keeps a transcript, and drops all that was derived without it. It needs a transaction.
void add_transcript(Database& database, std::int64_t source, const Transcript& transcript);

class ScanQueue {
 public:
  // Is given the source as it is stored, with its transcripts and the failures of OCR. It is not
  // called if the source has been removed meanwhile.
  using Then = std::function<void(const Source&)>;

  ScanQueue(const Engine& engine, StoreFile& file, const ReadOptions& options, unsigned jobs);

  // `version` says how the source of this hash is read. May be called from any thread.
  void add(const std::string& hash, const Version& version, std::vector<Scan> scans, Then then);
  // Calls each `then` once the pages of its source are read: in order, and one at a time.
  void run();

 private:
  struct Job {
    std::string hash;
    Version version;
    std::vector<Scan> scans;
    std::vector<Then> thens = {};
    std::optional<Recognizer> recognizer = {};
    std::map<std::uint64_t, Error> failures = {};
  };

  [[nodiscard]] std::optional<Source> load(const Job& job) const;
  void begin(Job& job) const;
  std::optional<Error> read(Job& job, const Scan& scan) const;
  void end(Job& job) const;

  const Engine& engine_;
  StoreFile& file_;
  ReadOptions options_;
  std::mutex mutex_;  // Guards the rest, until the run.
  std::list<Job> jobs_;
  std::map<std::string, Job*> by_hash_;
};

}  // namespace verbatim

// Has pages read by OCR, each by a run of the program verbatim-ocr.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "ocr/scans.hpp"
#include "system/file.hpp"

namespace verbatim {

// For the pages of one source. It may be used from several threads.
class Recognizer {
 public:
  // Makes a copy of the bytes. `check_interruption` is called often, and may throw to end a run.
  Recognizer(std::string_view bytes, const Limits& limits,
             std::function<void()> check_interruption = {});

  // Throws a decline that says why there is none. In all of this process, no more pages are read at
  // once than `options.jobs`.
  PageTranscript read(const Scan& scan, const OcrOptions& options);
  // A JPEG of the page. Throws as `read` does.
  std::string picture(const Scan& scan);

 private:
  void admit(const Scan& scan);
  std::string run(std::string_view action, const Scan& scan, const std::string& languages);

  File source_;
  std::uint64_t source_size_;
  Limits limits_;
  std::function<void()> check_interruption_;
  std::mutex mutex_;  // Guards the rest.
  std::optional<Error> not_installed_;
};

// Reads pages side by side. Each gets a transcript, or a failure.
void read_by_ocr(std::string_view bytes, std::span<const Scan> scans, const ReadOptions& options,
                 Transcripts& into);

}  // namespace verbatim

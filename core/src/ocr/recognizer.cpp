#include "ocr/recognizer.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <condition_variable>
#include <csignal>
#include <exception>
#include <system_error>
#include <verbatim/batch.hpp>

#include "batch/cores.hpp"
#include "ocr/protocol.hpp"
#include "plugins/search_path.hpp"
#include "records/faults.hpp"
#include "system/spawn.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// One of the pages that this process may have read at once. Several sources share them.
class Seat {
 public:
  explicit Seat(unsigned seats) {
    std::unique_lock lock(mutex);
    freed.wait(lock, [&] { return taken < seats; });
    ++taken;
  }
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;
  ~Seat() {
    const std::lock_guard lock(mutex);
    --taken;
    freed.notify_all();
  }

 private:
  static inline std::mutex mutex;
  static inline std::condition_variable freed;
  static inline unsigned taken = 0;
};

// Once the check has thrown on one thread, it throws the same on all.
class SharedInterruption {
 public:
  explicit SharedInterruption(std::function<void()> check) : check_(std::move(check)) {}

  void check() {
    if (!check_) return;
    std::exception_ptr own;
    try {
      check_();
    } catch (...) {
      own = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    if (!thrown_) thrown_ = own;
    if (thrown_) std::rethrow_exception(thrown_);
  }

 private:
  std::function<void()> check_;
  std::mutex mutex_;  // Guards the rest.
  std::exception_ptr thrown_;
};

File memory_file(std::string_view bytes) {
  File file(::memfd_create("verbatim", MFD_CLOEXEC));
  if (!file) throw system_error("cannot make a file in memory");
  write_fully(file.get(), bytes, "cannot hand it to OCR");
  return file;
}

Error no_ocr(std::string_view reason, const std::string& cause) {
  return {ErrorKind::decline, "no-text", cause, {{"reason", reason}}};
}

Error too_many_pixels(std::string_view count, const Limits& limits) {
  return over_limit("pixels",
                    fmt::format("its picture has {} pixels, more than {}", count, limits.pixels));
}

struct Ending {
  std::optional<int> status;
  std::string output;
};

// Its messages are those of its libraries, which mean nothing to a user.
Ending run_to_end(std::vector<std::string> words, const File& input,
                  const std::function<void()>& check_interruption) {
  constexpr int milliseconds_between_checks = 100;
  Spawn spawn;
  spawn.share(input, STDIN_FILENO);
  spawn.share(memory_file({}), STDERR_FILENO);
  const File output = spawn.hand_over(Link::pipe(Link::Flow::from_them), STDOUT_FILENO);
  const pid_t child = spawn.start(std::move(words), {"OMP_THREAD_LIMIT=1"});
  Ending ending;
  try {
    for (std::array<char, 1U << 16U> buffer;;) {
      if (check_interruption) check_interruption();
      pollfd waiting{output.get(), POLLIN, 0};
      if (::poll(&waiting, 1, milliseconds_between_checks) <= 0) continue;
      const std::size_t size = read_fully(output.get(), buffer.data(), buffer.size(), "OCR");
      ending.output.append(buffer.data(), size);
      if (size < buffer.size()) break;
    }
  } catch (...) {
    kill_and_wait(child);
    throw;
  }
  ending.status = kill_and_wait(child);
  return ending;
}

Error failure_of(const Ending& ending, const Limits& limits) {
  constexpr int library_missing = 127;  // The loader's exit code.
  if (!ending.status) return no_ocr("ocr-failed", "the exit code of OCR is lost");
  if (const int status = *ending.status; WIFSIGNALED(status)) {
    if (WTERMSIG(status) != SIGXCPU) {
      return no_ocr("ocr-failed", fmt::format("OCR has ended with signal {}", WTERMSIG(status)));
    }
    return over_limit("page-seconds",
                      fmt::format("OCR takes more than {} seconds", limits.page_seconds));
  }
  const std::string cause = ending.output.substr(0, find_invalid_utf8(ending.output));
  switch (WEXITSTATUS(*ending.status)) {
    case library_missing:
      return no_ocr(
          "ocr-missing",
          "OCR needs Tesseract; install the packages libtesseract5 and tesseract-ocr-eng");
    case ocr_protocol::not_installed:
      return no_ocr("ocr-missing", cause);
    case ocr_protocol::damaged:
      return {ErrorKind::decline, "malformed", cause};
    case ocr_protocol::too_many_pixels:
      return too_many_pixels(cause, limits);
    default:
      return no_ocr("ocr-failed", cause.empty() ? "OCR has failed" : cause);
  }
}

}  // namespace

Recognizer::Recognizer(std::string_view bytes, const Limits& limits,
                       std::function<void()> check_interruption)
    : source_(memory_file(bytes)),
      source_size_(bytes.size()),
      limits_(limits),
      check_interruption_(std::move(check_interruption)) {}

// A scanned page takes several kilobytes of its file, so a small file cannot ask for hours.
void Recognizer::admit(const Scan& scan) {
  const std::uint64_t pixels = std::max(scan.pixels, scan.drawn_pixels());
  if (pixels > limits_.pixels) throw too_many_pixels(std::to_string(pixels), limits_);
  const std::uint64_t last_page = 256 + source_size_ / 512;
  if (scan.page > last_page) {
    throw over_fixed_limit(
        "scanned-pages",
        fmt::format("OCR reads at most {} pages of a file of this size", last_page));
  }
  const std::lock_guard lock(mutex_);
  if (not_installed_) throw Error(*not_installed_);
}

std::string Recognizer::run(std::string_view action, const Scan& scan,
                            const std::string& languages) {
  std::vector<std::string> words{private_folder() + "/verbatim-ocr", std::string(action)};
  for (const std::uint64_t number : {scan.page, scan.side, limits_.pixels, limits_.page_seconds}) {
    words.push_back(std::to_string(number));
  }
  words.push_back(languages);
  for (const auto& [x0, y0, x1, y1] : scan.regions) {
    for (const double share :
         {x0 / scan.width, y0 / scan.height, x1 / scan.width, y1 / scan.height}) {
      words.push_back(fmt::format("{:.5f}", share));
    }
  }
  std::optional<Error> failure;
  try {
    Ending ending = run_to_end(std::move(words), source_, check_interruption_);
    if (ending.status == 0) return std::move(ending.output);
    failure = failure_of(ending, limits_);
  } catch (const std::system_error& error) {
    failure =
        error.code() == std::errc::no_such_file_or_directory
            ? no_ocr("ocr-missing", "this build has no OCR, which -DVERBATIM_WITH_OCR=ON adds")
            : no_ocr("ocr-failed", fmt::format("OCR cannot be started: {}", error.what()));
  }
  const Value* reason = failure->details().find("reason");
  const std::lock_guard lock(mutex_);
  if (reason != nullptr && reason->string() == "ocr-missing") not_installed_ = failure;
  throw Error(*failure);
}

PageTranscript Recognizer::read(const Scan& scan, const OcrOptions& options) {
  const Seat seat(options.jobs != 0 ? options.jobs : usable_cores());
  admit(scan);
  const std::string output = run("read", scan, languages_of(options));
  const std::size_t line_end = output.find('\n');
  return {maker_of_transcript(output.substr(0, line_end), options), output.substr(line_end + 1)};
}

std::string Recognizer::picture(const Scan& scan) {
  admit(scan);
  return run("show", scan, "");
}

void read_by_ocr(std::string_view bytes, std::span<const Scan> scans, const ReadOptions& options,
                 Transcripts& into) {
  const OcrOptions& ocr = options.ocr;
  SharedInterruption interruption(ocr.check_interruption);
  Recognizer recognizer(bytes, options.limits, [&] { interruption.check(); });
  if (ocr.progress) ocr.progress({.found = scans.size()});
  auto next = scans.begin();
  run_in_order(ocr.jobs, [&]() -> Task {
    interruption.check();
    if (next == scans.end()) return {};
    return [&, &scan = *next++](const WaitForTurn&) -> Finish {
      Finish keep;
      try {
        keep = [&, transcript = recognizer.read(scan, ocr)] { into.pages[scan.page] = transcript; };
      } catch (const Error& error) {
        if (error.kind() != ErrorKind::decline) throw;
        keep = [&, error] { into.failures.insert_or_assign(scan.page, error); };
      }
      if (ocr.progress) ocr.progress({.read = 1});
      return keep;
    };
  });
  interruption.check();  // Ctrl-C also ends the recognizer, which must not pass for its failure.
}

}  // namespace verbatim

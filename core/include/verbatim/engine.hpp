#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/error.hpp>
#include <verbatim/export.hpp>
#include <verbatim/source.hpp>

namespace verbatim {

class Registry;

// The version of the library, such as "1.0.0".
VERBATIM_API std::string_view version();

struct DetectorInfo {
  std::string name;  // "<plugin id>/<name>"
  std::int32_t priority = 0;
  bool accepts_binary = false;
};

struct SelectorInfo {
  enum class Argument { none, optional, required };

  std::string name;
  std::string help;
  Argument argument = Argument::none;
  std::string argument_name;
  bool comes_with_text = false;  // The pass that gives the text can answer it too.
};

struct PluginInfo {
  std::string id;
  std::string version;
  std::string path;
  std::string text_profile;  // A label for the rules that make its text.
  std::string media_type;
  std::string representation_type;
  std::vector<DetectorInfo> detectors;
  std::vector<SelectorInfo> selectors;
  bool reading_order = false;     // Its text need not follow the order of its bytes.
  bool has_browser_text = false;  // See VERBATIM_PLUGIN_BROWSER_TEXT.
  bool is_costly = false;         // To read, so that a store keeps what it gives.
  bool embeds = false;            // Its text may hold that of other adapters.
  bool any_encoding = false;      // See VERBATIM_PLUGIN_ANY_ENCODING.
  bool has_scans = false;         // See VERBATIM_PLUGIN_SCANS.
};

// A library that was found and not loaded.
struct PluginProblem {
  std::string path;
  std::string cause;
};

// Runs plugins in worker processes, so that one that crashes or hangs costs only one document.
struct Isolation {
  std::chrono::milliseconds timeout = std::chrono::seconds(60);  // For each call of a plugin.
  std::uint64_t memory_bytes = std::uint64_t{4} << 30U;          // For each worker.
};

struct EngineOptions {
  // The ids to load, or all that are found. The last resort is always loaded.
  std::optional<std::vector<std::string>> plugins = {};
  // Searched first; then VERBATIM_PLUGIN_PATH, then the folder that ships with the library.
  std::vector<std::string> plugin_dirs = {};
  std::optional<Isolation> isolation = {};
};

enum class OcrMode {
  automatic,  // Image files but for icons, and the pages of a PDF whose content is a picture.
  all,        // Also icons, the pictures of web archives, and the other pictures in a PDF.
  off,
};

// From "auto", "all" or "off". Throws a usage Error for any other name.
VERBATIM_API OcrMode ocr_mode_named(std::string_view name);

// Counts the pages since the last report.
struct OcrProgress {
  std::uint64_t found = 0;
  std::uint64_t read = 0;
};

// A source that comes from a store has the transcripts that are kept there, and only `ingest` and
// `refresh` add to those. Any other is read by OCR when its text is first needed.
struct OcrOptions {
  OcrMode mode = OcrMode::automatic;
  // Tesseract's names, such as "deu+eng". If there are none, English; otherwise a kept transcript
  // that was made with others gives way to a new one.
  std::string languages = {};
  unsigned jobs = 0;  // Pages at once; 0 is one a core. A store goes by its own `jobs`.
  std::function<void(OcrProgress)> progress = {};  // Is called on any thread.
  // Is called ten times a second on each thread that waits for a page, among them the caller's.
  // What it throws ends OCR, and reaches the caller. A store goes by its own `interrupted`.
  std::function<void()> check_interruption = {};
};

// How a source is read.
struct ReadOptions {
  std::string format = {};      // A plugin's id, in place of detection.
  std::string encoding = {};    // For what is not UTF-8: a label, or "auto" to guess.
  std::string media_type = {};  // A hint, as in a Content-Type header; it may name a charset.
  Limits limits = {};
  // The URL of the source, for links and citations. Without it, a name that is a URL serves.
  std::string base_url = {};
  // The encoding in which a store or a citation says that these very bytes were read. Unlike the
  // label in `encoding`, it holds even if they are valid UTF-8.
  std::string recorded_encoding = {};
  // For a source that came out of another: how many bytes of that one's budget it may take.
  std::uint64_t allowance = UINT64_MAX;
  // A plugin's id, for text that no adapter claims and that looks like nothing else, such as a key.
  std::string fallback = {};
  OcrOptions ocr = {};
};

// A set of loaded plugins. Copies share it, and may be used from several threads.
class VERBATIM_API Engine {
 public:
  // Throws a usage Error if a plugin that is asked for by id cannot be loaded.
  explicit Engine(const EngineOptions& options = {});

  [[nodiscard]] const std::vector<PluginInfo>& plugins() const;
  [[nodiscard]] const std::vector<PluginProblem>& problems() const;
  // The common selectors, then those of each plugin.
  [[nodiscard]] const std::vector<SelectorInfo>& selectors() const;

  // Throws a usage Error if the format is not loaded, the encoding unknown, or the URL or the
  // languages of OCR bad.
  void check(const ReadOptions& options) const;

  // Decodes and detects. Parsing waits for the first question, so a decline comes from that.
  [[nodiscard]] Document open(Source source, const ReadOptions& options = {}) const;

 private:
  friend const Registry& registry_of(const Engine& engine);

  std::shared_ptr<const Registry> registry_;
};

}  // namespace verbatim

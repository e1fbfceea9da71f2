// A plugin's descriptor, copied out of the plugin. The worker program is built with this too.
#pragma once

#include <verbatim/plugin.h>

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "plugins/library.hpp"

namespace verbatim {

// What a plugin says of itself, as plain values that have not been checked.
struct Declaration {
  static constexpr std::size_t most_entries = 1024;  // Of detectors, selectors or formats.

  struct Detector {
    std::string name;
    std::int32_t priority = 0;
    std::uint32_t flags = 0;

    friend bool operator==(const Detector&, const Detector&) = default;
  };

  struct Selector {
    std::string name;
    std::string help;
    std::string argument_name;
    std::uint64_t argument = 0;
    std::uint64_t flags = 0;

    friend bool operator==(const Selector&, const Selector&) = default;
  };

  std::string id;
  std::string version;
  std::string text_profile;
  std::string media_type;
  std::string representation_type;
  std::string selector_prefix;
  std::vector<Detector> detectors;
  std::vector<Selector> selectors;
  std::uint64_t flags = 0;

  friend bool operator==(const Declaration&, const Declaration&) = default;
};

// The functions of a plugin in this process.
class EntryTable {
 public:
  static constexpr std::uint64_t longest_label = 64;  // Of an encoding; more is cut off.

  // Loads the library. Throws a ContractFault if that fails, or if its descriptor is of another
  // ABI, too short or lacks a function.
  explicit EntryTable(const PluginFile& file);

  [[nodiscard]] const Declaration& declaration() const { return declaration_; }

  // As in plugin.h. `detector` is a position in declaration().detectors.
  [[nodiscard]] verbatim_verdict detect(std::size_t detector, const verbatim_source& source,
                                        const verbatim_sink& sink) const;
  [[nodiscard]] std::string declared_encoding(const verbatim_source& source) const;
  [[nodiscard]] verbatim_status open(const verbatim_source& source, const verbatim_limits& limits,
                                     const verbatim_sink& sink, verbatim_document*& document) const;
  [[nodiscard]] verbatim_status observe(verbatim_document* document,
                                        const verbatim_request& request,
                                        const verbatim_sink& sink) const {
    return reading().functions_.observe(document, &request, &sink);
  }
  void close(verbatim_document* document) const { reading().functions_.close(document); }

 private:
  void load_reader() const;
  // Once a document has been opened: the library that did so.
  [[nodiscard]] const EntryTable& reading() const { return reader_ ? *reader_ : *this; }

  verbatim_plugin functions_{};
  std::vector<verbatim_detector> detectors_;
  Declaration declaration_;
  std::string reader_path_;  // Empty if it has no reader.
  mutable std::mutex loading_;
  mutable std::unique_ptr<const EntryTable> reader_;
};

inline verbatim_string to_abi(std::string_view text) { return {text.data(), text.size()}; }

}  // namespace verbatim

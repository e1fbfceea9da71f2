#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <verbatim/export.hpp>

namespace verbatim {

// A document over a limit is declined, and can still be stored. A value equal to its limit is
// allowed.
struct VERBATIM_API Limits {
  std::uint64_t document_bytes = std::uint64_t{512} << 20U;
  std::uint64_t depth = 10'000;
  std::uint64_t nodes = 50'000'000;
  std::uint64_t attributes = 4'096;                        // On one element.
  std::uint64_t string_bytes = std::uint64_t{64} << 20U;   // One name, value, comment or text node.
  std::uint64_t inflated_bytes = std::uint64_t{1} << 30U;  // Of all the parts that are read.
  std::uint64_t parts = 100'000;                           // In one container.
  std::uint64_t internal_subset_bytes = 0;                 // Of an XML doctype.
  std::uint64_t pixels = 100'000'000;                      // Of one picture that OCR reads.
  std::uint64_t page_seconds = 120;                        // Of CPU time, for OCR of one page.

  // Sets a limit by its public name, such as "string-bytes". Throws a usage Error for another name.
  void set(std::string_view name, std::uint64_t value);
};

// The bytes of one document, and its name. It is a private copy, so a file that changes later does
// not change it. Copies share their bytes, and may be used from several threads.
//
// A source over `limits.document_bytes` is not held in memory: it has its start, and is streamed.
class VERBATIM_API Source {
 public:
  struct State;

  static Source from_bytes(std::string bytes, std::string name = {});
  // Makes no copy: the source holds `owner`, and the bytes must not change or go while that lives.
  static Source from_shared(std::string_view bytes, std::shared_ptr<const void> owner,
                            std::string name = {});
  // These throw an io Error. The second reads to the end, and leaves the descriptor open.
  static Source from_file(const std::string& path, const Limits& limits = {});
  static Source from_descriptor(int descriptor, std::string name, const Limits& limits = {});

  Source(std::shared_ptr<const State> state, std::string name);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Source renamed(std::string name) const { return {state_, std::move(name)}; }

  [[nodiscard]] std::uint64_t size() const;
  // Whether bytes() is all of it.
  [[nodiscard]] bool is_whole() const { return bytes().size() == size(); }
  [[nodiscard]] std::string_view bytes() const;
  // Hands over all the bytes, in one piece or several.
  void stream(const std::function<void(std::string_view)>& take) const;

  // The SHA-256 of the bytes, in hex, computed on first use; and the same after "sha256:".
  [[nodiscard]] const std::string& content_hash() const;
  [[nodiscard]] std::string id() const { return "sha256:" + content_hash(); }

 private:
  friend const State& state_of(const Source& source) { return *source.state_; }

  std::shared_ptr<const State> state_;
  std::string name_;
};

}  // namespace verbatim

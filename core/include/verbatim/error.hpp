#pragma once

#include <stdexcept>
#include <string>
#include <verbatim/export.hpp>
#include <verbatim/record.hpp>

namespace verbatim {

// Each value is the command line's exit code.
enum class ErrorKind {
  usage = 2,      // The request makes no sense, or names a plugin or selector that is not loaded.
  decline = 3,    // The source is fine to keep, but this question has no answer for it.
  io = 4,         // A file, the store or an id could not be read or written.
  integrity = 5,  // Stored bytes do not match their hash.
  plugin = 6,     // A plugin crashed, hung or broke the contract.
};

// What the library throws. The message gives the cause. It names a store, an output file or a
// plugin that is at fault, and leaves naming the source in hand to the caller. An option that would
// help is named in it by `mention` of remedy.hpp, and never as a flag. That is part of the message,
// so whatever carries the message carries the remedy. So it is in a Warning and a Detection.
class VERBATIM_API Error : public std::runtime_error {
 public:
  Error(ErrorKind kind, std::string code, const std::string& message, Record details = {});

  [[nodiscard]] ErrorKind kind() const { return kind_; }
  // A short, stable name, such as "opaque" or "limit-exceeded".
  [[nodiscard]] const std::string& code() const { return code_; }
  // More fields, such as the `reason` of "opaque" or the `limit` of "limit-exceeded".
  [[nodiscard]] const Record& details() const { return details_; }

  // {"code", "message"} and the details.
  [[nodiscard]] Record record() const;
  // {"source", "decline": record()}, or the same with "error".
  [[nodiscard]] Record record_for(const std::string& source) const;

 private:
  ErrorKind kind_;
  std::string code_;
  Record details_;
};

}  // namespace verbatim

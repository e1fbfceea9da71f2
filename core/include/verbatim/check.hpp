// The conformance check: whether a plugin keeps the rules of plugin.h.
#pragma once

#include <functional>
#include <string>
#include <vector>
#include <verbatim/engine.hpp>
#include <verbatim/export.hpp>
#include <verbatim/source.hpp>

namespace verbatim {

struct CheckResult {
  enum class Status { passed, failed, skipped };

  std::string check;  // A short, stable name, such as "early-stop".
  Status status = Status::passed;
  // What was tried; or the sample, the call and the cause of the first failure; or why it is
  // skipped.
  std::string message;
  std::string plugin = {};  // The id of the format that is checked, as the file's name has it.
};

// Tries the library on the samples, on damaged copies of them and on a few sources of its own, and
// hands over the result of each check as it ends. The library is loaded only in worker processes.
// Returns whether no check failed. Throws an Error if the library's file or the worker is missing.
// Of a library with several formats it checks those in `formats`, or else each in turn.
VERBATIM_API bool check_plugin(const std::string& library, const std::vector<Source>& samples,
                               const Isolation& isolation,
                               const std::function<void(const CheckResult&)>& take,
                               const std::vector<std::string>& formats = {});

}  // namespace verbatim

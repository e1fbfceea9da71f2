// Notices a name in --fields that no record has, which is most often a slip of the keyboard.
#pragma once

#include <string>
#include <vector>
#include <verbatim/record.hpp>

namespace verbatim::cli {

// Only the first call counts. It must come before any thread notes a record.
void watch_for_fields(std::vector<std::string> paths);
// For any thread.
void note_fields(const Record& record);
// Says nothing if there has been no record.
void warn_of_missing_fields();

}  // namespace verbatim::cli

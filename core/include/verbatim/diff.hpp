// What has changed between the texts of two documents. Markup and white space do not count.
#pragma once

#include <string>
#include <vector>
#include <verbatim/document.hpp>
#include <verbatim/engine.hpp>
#include <verbatim/export.hpp>
#include <verbatim/record.hpp>

namespace verbatim {

class Store;

// A record for each stretch of words, in order. Its `change` is "added", "removed" or "replaced",
// and its `old` and `new` each have `text`, `range` and `span`. Throws what the documents throw.
VERBATIM_API std::vector<Record> diff(Document& older, Document& newer,
                                      const RecordOptions& options = {});

// The same from the version of a name before its latest. Nothing if it has had only those bytes;
// and if it is retired, all its text is removed.
VERBATIM_API std::vector<Record> diff(const Engine& engine, const Store& store,
                                      const std::string& name, const RecordOptions& options = {});

}  // namespace verbatim

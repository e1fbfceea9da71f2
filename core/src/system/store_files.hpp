// Which files belong to a store.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace verbatim {

// What SQLite adds to the name of a database for the files that it keeps beside it.
constexpr std::array<std::string_view, 3> journal_suffixes{"-wal", "-shm", "-journal"};

// Whether `name` is that of the store, or one that SQLite would take for a journal of it.
constexpr bool is_name_of_store_file(std::string_view name, std::string_view store) {
  if (store.empty() || !name.starts_with(store)) return false;
  name.remove_prefix(store.size());
  return name.empty() || std::ranges::find(journal_suffixes, name) != journal_suffixes.end();
}

}  // namespace verbatim

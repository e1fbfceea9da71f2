// The tables of kept renditions. They are derived, are made when first needed, and can be dropped
// at any time. Those that write need a transaction.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cache/layout.hpp"
#include "cache/packing.hpp"
#include "store/database.hpp"

namespace verbatim {

// A source, read in one way.
struct RenditionKey {
  std::int64_t source = 0;
  std::string format;
  std::string encoding;
};

struct RenditionRow {
  std::int64_t id = 0;
  std::string summary;
};

// In place of any that it had.
void keep_rendition(Database& database, const RenditionKey& key, const PackedRendition& rendition);
// Drops those of a source that none of its versions needs.
void drop_unused_renditions(Database& database, std::int64_t source);
void drop_renditions(Database& database, std::int64_t source);
void drop_all_renditions(Database& database);

// Nothing if there is none with that stamp.
std::optional<RenditionRow> find_rendition(Database& database, const RenditionKey& key,
                                           const std::string& stamp);
// Throws DamagedRendition if it is missing.
std::string layer_of(Database& database, std::int64_t rendition, std::size_t stretch, Layer layer);

}  // namespace verbatim

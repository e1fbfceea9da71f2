// The parts that an adapter has declared for one document.
#pragma once

#include <verbatim/plugin.h>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>
#include <verbatim/engine.hpp>

#include "encoding/transcoding.hpp"
#include "text/address_space.hpp"

namespace verbatim {

// Keeps a document open, and so the bytes that it has lent valid.
using Lender = std::shared_ptr<const void>;

struct Part {
  std::string name;
  Extent stored;  // In the source.
  std::uint64_t size = 0;
  std::string encoding;  // As it was declared; empty if the part is not text.
  // Of its bytes, unless those are kept: to tell whether a later declaration is the same.
  std::optional<std::size_t> digest = {};

  // If it is text, one of these holds that.
  Lender lender = {};
  std::string utf8 = {};
  std::optional<Transcoding> transcoding = {};
  std::vector<Warning> warnings = {};  // Of decoding. Their spans count bytes of the part.
};

class Parts {
 public:
  Parts(std::string_view source, bool is_text, const PluginInfo& plugin);
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;

  // Checks a declaration, and keeps it. Throws a ContractFault. Without a lender, text is copied.
  const Part& declare(const verbatim_part& declared, const Lender& lender = {});

  // Whether the plugin has the selector `part`.
  [[nodiscard]] bool are_possible() const { return are_possible_; }
  [[nodiscard]] const AddressSpace& space() const { return space_; }
  [[nodiscard]] const std::map<std::uint32_t, Part>& by_number() const { return parts_; }
  // Those that have warnings, in the order in which they were declared.
  [[nodiscard]] const std::vector<const Part*>& with_warnings() const { return with_warnings_; }

 private:
  [[nodiscard]] bool has_bytes(std::uint32_t number, std::string_view bytes) const;

  bool are_possible_;
  AddressSpace space_;
  std::map<std::uint32_t, Part> parts_;
  std::unordered_set<std::string_view> names_;
  std::vector<const Part*> with_warnings_;
};

}  // namespace verbatim

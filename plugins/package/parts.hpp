// The members of an archive as parts that the engine knows, within the limits.
#pragma once

#include <deque>
#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <verbatim/plugin/items.hpp>

#include "package/archive.hpp"
#include "package/xml_tree.hpp"

namespace verbatim::package {

// A part that is no member, but is made from some: an embedded file that has to be put together.
struct DerivedPart {
  std::uint32_t number;  // That of no member, and at most VERBATIM_LAST_EMBEDDING_PART.
  std::string name;      // Its last step is a hint for detection.
  Span stored;           // In the source itself.
  // Throws a DamagedMember if it cannot. It need not make more than `most` bytes and one.
  std::function<MemberBytes(std::uint64_t most)> make;
};

// The members, by number, whose text the engine reads in place. They must last as long as the
// adapter object.
using LentMembers = std::unordered_map<std::uint32_t, MemberBytes>;

// Owns what one answer reads, and holds the sum to the limits. An answer must not depend on those
// before it, so each has a Parts of its own.
class Parts {
 public:
  Parts(const Archive& archive, LentMembers& lent, const plugin::Limits& limits,
        plugin::Output& output)
      : archive_(archive), lent_(lent), limits_(limits), output_(output) {}

  [[nodiscard]] const Archive& archive() const { return archive_; }
  [[nodiscard]] const plugin::Limits& limits() const { return limits_; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_; }
  // So that a member which many others refer to is given once.
  [[nodiscard]] bool has_read(const Member& member) const { return read_.contains(member.number); }
  [[nodiscard]] bool has_read(const DerivedPart& part) const { return read_.contains(part.number); }

  // Each gives what can be declared or embedded. It lasts as long as this object.
  plugin::PartSource load(const Member& member);
  plugin::PartSource load(const DerivedPart& part);

  // Inflates and declares a member. It is text if it starts with markup.
  plugin::Part read(const Member& member) { return declare(member).part; }

  // The same, but gives nothing if it is not text.
  std::optional<plugin::Part> read_markup(const Member& member);

  // The same, and gives its root element; or none for no member.
  Element read_xml(const Member* member, const Vocabulary& vocabulary);

  // For a member that the rest can be read without. Gives what `read` gives, or if the member is
  // damaged, warns and gives nothing.
  template <class Read>
  auto unless_damaged(const Member& member, Read read) -> std::optional<decltype(read())> {
    try {
      return read();
    } catch (const DamagedMember& damage) {
      output_.warn("damaged-part", std::string(damage.what()) + "; it is left out", member.stored);
      return std::nullopt;
    }
  }

  // Gives the warning `missing-part`, once for each message.
  void warn_of_missing(const std::string& message, Span reference);

 private:
  struct Declared {
    plugin::Part part;
    bool is_text;
  };

  Declared declare(const Member& member);
  void allow(const std::string& name, std::uint64_t size);
  void count_nodes(std::uint64_t nodes);

  const Archive& archive_;
  LentMembers& lent_;
  plugin::Limits limits_;
  plugin::Output& output_;
  std::uint64_t bytes_ = 0;
  std::uint64_t nodes_ = 0;
  std::unordered_set<std::uint32_t> read_;
  std::unordered_set<std::string> warnings_;
  std::deque<MemberBytes> members_;
  std::deque<std::string> derived_names_;
  std::deque<XmlTree> trees_;
};

// Answers the selector `part`. `derived_parts` may be null.
void answer_part(Parts& parts, plugin::Items& items,
                 std::vector<DerivedPart> (*derived_parts)(Parts&));

}  // namespace verbatim::package

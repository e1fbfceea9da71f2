// The members of a ZIP file in memory, and their bytes, which libdeflate inflates and checks.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>
#include <verbatim/plugin/source.hpp>

namespace verbatim::package {

struct Member {
  std::uint32_t number;     // As a part.
  std::string name;         // If it is not UTF-8, its bytes beyond ASCII are written as %XX.
  std::string folded_name;  // In UTF-8, as other members may refer to it.
  plugin::Span stored;      // Empty, at 0, if its header cannot be read.
  std::uint64_t size;       // Inflated, as the directory claims.
  std::uint32_t crc;
  std::uint16_t method;
  bool is_encrypted;
};

struct MemberBytes {
  std::string_view view;
  std::unique_ptr<char[]> inflated;  // None if the view is of the source itself.
};

// The bytes of one member are not those that were packed. The others may still be sound.
class DamagedMember : public plugin::Decline {
 public:
  DamagedMember(const Member& member, const std::string& cause)
      : Decline("malformed", "its member " + member.name + " is damaged: " + cause) {}
};

class Archive {
 public:
  // Declines if the directory is damaged, lists more than `parts` members, or has two that share
  // their bytes, or their name but not their content.
  Archive(std::string_view source, const plugin::Limits& limits);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  // In the order of the directory, without folders.
  [[nodiscard]] std::span<const Member> members() const { return members_; }

  // The member of exactly this name, or null.
  [[nodiscard]] const Member* named(std::string_view name) const;
  // The same, or else one that has the same `folded_name`.
  [[nodiscard]] const Member* find(std::string_view name) const;

  // Declines unless the bytes have the size and the CRC that the directory gives. It takes that
  // much memory, so go through Parts, which keeps to the limits.
  [[nodiscard]] MemberBytes inflate(const Member& member) const;

 private:
  void refuse_overlaps() const;

  std::string_view source_;
  std::vector<Member> members_;
  std::unordered_map<std::string_view, const Member*> by_name_;
  std::unordered_map<std::string_view, const Member*> by_folded_name_;
};

}  // namespace verbatim::package

// An adapter for a tar archive of notes. Each .txt file in it is a section, in the order of names.
#include <verbatim/plugin.hpp>

#include "tar.hpp"

namespace {

using namespace verbatim::plugin;

Verdict signature(const Source& source) {
  return tar::has_signature(source.bytes) ? Verdict::claim() : Verdict::pass("it is no tar file");
}

class Bundle {
 public:
  Bundle(const Source& source, const Limits& limits)
      : bytes_(source.bytes), members_(tar::members(source.bytes, limits)) {}

  // One walk answers `text`, `heading` and `block`.
  void content(Content& content) const {
    for (const auto& [name, member] : members_) {
      if (!name.ends_with(".txt")) {
        content.warn("unread-part", std::string(name) + " is not read", member.name);
        continue;
      }
      content.place(name);
      content.open(Block::heading, member.name, {{"level", 1}});
      content.generated(member.name, name);
      content.close();

      const Part part = content.declare(source_of(name, member, "auto"));
      content.open(Block::paragraph);
      content.verbatim(part.span({0, part.content.size()}));
      content.close();
    }
  }

  // Lists the parts, or hands over the one that is asked for.
  void parts(Items& items) const {
    for (const auto& [name, member] : members_) {
      if (items.argument() && items.argument() != name) continue;
      const PartSource part = source_of(name, member, "");
      if (items.argument()) items.declare(part);
      items.push({"part", part.stored}, {{"name", name}, {"byteLength", part.bytes.size()}});
    }
  }

  static constexpr Identity identity{.id = "bundle",
                                     .version = "1.0.0",
                                     .text_profile = "bundle/1",
                                     .media_type = "application/x-tar",
                                     .representation_type = "bundle-sections"};
  static constexpr std::array detectors{
      Detector{.name = "signature", .priority = 900, .detect = &signature, .accepts_binary = true}};
  static constexpr std::array selectors{Selector<Bundle>{"heading"}, Selector<Bundle>{"block"},
                                        Selector<Bundle>{"part", &Bundle::parts}};

 private:
  // An adapter for a compressed format would inflate the bytes here, and keep them.
  [[nodiscard]] PartSource source_of(std::string_view name, const tar::Member& member,
                                     std::string_view encoding) const {
    const auto [start, end] = member.content;
    return {member.number, name, member.content, bytes_.substr(start, end - start), encoding};
  }

  std::string_view bytes_;
  std::map<std::string_view, tar::Member> members_;
};

}  // namespace

VERBATIM_PLUGIN(Bundle)

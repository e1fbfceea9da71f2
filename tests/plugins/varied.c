/* The sampler, with a descriptor that is changed in the way that VARIATION names. */
#define verbatim_plugin_entry sampler_entry
#include "sampler.c" /* NOLINT(bugprone-suspicious-include) */
#undef verbatim_plugin_entry

#include <stddef.h>

#ifndef ENTRYLESS

void function_of_the_host(void);

/* As a later header might lay them out. */
static struct {
  verbatim_plugin known;
  const char* unknown[4];
} longer = {.unknown = {"a", "later", "version's", "members"}};
static struct {
  verbatim_selector known;
  const char* unknown;
} wider[2];
static verbatim_detector own_detector;

static int is(const char* variation) {
  const char* chosen = getenv("VARIATION");
  return chosen != NULL && strcmp(chosen, variation) == 0;
}

static void vary_selectors(verbatim_plugin* varied, verbatim_selector* native) {
  if (is("clashing-selector")) {
    varied->selector_prefix = STRING("sampler");
    native->name = STRING("sampler-fields");
  }
  if (is("host-flag")) {
    varied->selector_prefix = STRING("offset");
    native->name = STRING("offset-unit");
  }
  if (is("engine-selector")) native->name = STRING("find");
  if (is("unprefixed-selector")) native->name = STRING("fields");
  if (is("repeated-selector")) native->name = STRING("text");
  if (is("no-help")) native->help = STRING("");
  if (is("small-stride")) varied->selector_stride = 8;
}

VERBATIM_PLUGIN_EXPORT const verbatim_plugin* verbatim_plugin_entry(uint32_t host_abi_version) {
#ifdef UNRESOLVED
  if (host_abi_version == 0) function_of_the_host();
#endif
  verbatim_plugin* varied = &longer.known;
  *varied = *sampler_entry(host_abi_version);
  varied->id = STRING("varied");
  own_detector = detector;
  varied->detectors = &own_detector;
  wider[0].known = selectors[0];
  wider[1].known = selectors[1];
  wider[1].known.name = STRING("varied-fields");
  varied->selectors = &wider[0].known;
  varied->selector_stride = sizeof wider[0];
  vary_selectors(varied, &wider[1].known);

  if (is("longer")) varied->size = sizeof longer;
  if (is("too-short")) varied->size = offsetof(verbatim_plugin, close);
  if (is("newer")) varied->abi_version = host_abi_version + 1;
  if (is("older")) varied->abi_version = host_abi_version - 1;
  if (is("no-observe")) varied->observe = NULL;
  if (is("other-id")) {
    varied->id = STRING("raw");
    varied->selector_prefix = STRING("varied");
  }
  if (is("bad-id")) varied->id = STRING("Va ried");
  if (is("not-utf8")) varied->version = STRING("\xFF");
  if (is("null-string")) varied->version.data = NULL;
  if (is("no-profile")) varied->text_profile = STRING("");
  if (is("low-priority")) own_detector.priority = -1;
  return is("refuses") ? NULL : varied;
}

#endif

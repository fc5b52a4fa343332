// A saved game, as plain data. All is named by id, so it outlasts changes to the behaviours. docs/porting.md has its
// fields.
#pragma once

#include "../agents/services.h"

namespace sortie::detail {

inline constexpr int snapshotVersion = 2;

/// What an event carries beside its name.
struct SavedEventField {
  const char* name;
  EventField at;
  ValueType type;
};

inline constexpr SavedEventField savedEventFields[] = {{"sender", eventSender, ValueType::entity},
                                                       {"subject", eventSubject, ValueType::entity},
                                                       {"amount", eventAmount, ValueType::number},
                                                       {"place", eventPlace, ValueType::point},
                                                       {"text", eventText, ValueType::text}};

/// With the numbers that JSON lacks, such as Infinity, written by name.
Value toSaved(const Value& value);
/// False if it is not of that type. Any number will do where one belongs, and a list may be too long.
bool fromSaved(const Shape& shape, const Value& saved, Value& value);
/// An error unless it has the outward shape of a snapshot. What is wrong further in is only lost.
Result<> checkSnapshot(const Value& saved);

Value saveAgent(const AgentState& agent);
Value saveAll(const Services& services);
Result<std::vector<Loss>> restoreAll(Services& services, const Value& saved,
                                     const std::function<void*(Entity)>& bodyOf);

} // namespace sortie::detail

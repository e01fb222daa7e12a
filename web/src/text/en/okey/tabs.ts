export const tabs = {
  assistant: "Assistant",
  practice: "Practice",
  history: "History",
  rules: "Rules",
};

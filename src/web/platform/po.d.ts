/** The build compiles a catalogue into a module. */
declare module "*.po" {
  export const messages: import("@lingui/core").Messages;
}

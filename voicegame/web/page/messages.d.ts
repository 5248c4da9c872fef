// What the seat sends and takes. `messages.py` explains each field.

type Moment = [phase: string, menu: number];
type CueShape = [notes: [hertz: number, seconds: number][], brightness: number];

type Call = [from: number, to: number, seconds: number, times: number, starts: number[], loudness: number];
type AmbienceShape = [seconds: number, breeze: number, calls: Call[]];

interface Style {
  type: "style";
  language: string;
  direction: string;
  words: Record<string, string>;
  keys: Record<string, string>;
  colours: string;
  speech: string;
  soundsVolume: number;
  playersVolume: number;
  hasListenButton: boolean;
}

interface Line {
  type: "line";
  number: number;
  text: string;
  quote: string;
  kind: "news" | "answer" | "error" | "chat" | "passing";
  secret: "" | "told" | "asked";
  isPast: boolean;
}

interface MenuButton {
  label: string;
  text: string;
  weight: "due" | "plain" | "minor";
  keys: string[];
}

interface Menu {
  type: "menu";
  title: string;
  isSecret: boolean;
  buttons: MenuButton[];
  moment: Moment;
  asksFor: "" | "text" | "password";
  asksSpeech: boolean;
  isSubmenu: boolean;
}

interface Person {
  name: string;
  note: string;
  isMe: boolean;
  isOut: boolean;
  hasFloor: boolean;
  votes: string;
}

interface Table {
  type: "table";
  heading: string;
  detail: string;
  people: Person[];
  isDark: boolean;
  hasRole: boolean;
}

interface Run {
  text: string;
  language: string;
}

interface Say {
  type: "say";
  say: number;
  isPrivate: boolean;
  cue: string;
  runs: Run[];
  rate: number;
  pitch: number;
  volume: number;
}

interface Microphone {
  type: "microphone";
  opening: number;
  permit: number;
  waitsForPause: boolean;
  maySendSecrets: boolean;
}

type Playback = Record<string, [place: number, gain: number]>;

type FromSeat =
  | Style
  | Line
  | Menu
  | Table
  | Say
  | Microphone
  | { type: "welcome"; visit: string; cues: Record<string, CueShape>; isNew: boolean }
  | { type: "ambience"; shape: AmbienceShape | null; volume: number }
  | { type: "refused"; text: string }
  | { type: "clock"; seconds: number | null; speed: number }
  | { type: "status"; place: string; microphone: "" | "open" | "closed"; listens: boolean }
  | { type: "load"; job: number; prefix: string }
  | { type: "save"; job: number; files: Record<string, string> }
  | { type: "download"; name: string; text: string }
  | { type: "copy"; job: number; text: string }
  | { type: "share"; job: number; link: string; text: string }
  | { type: "qr"; rows: string[] }
  | { type: "vibrate" }
  | { type: "voices"; playback: Playback }
  | { type: "hush" | "ping" };

interface Hello {
  type: "hello";
  browser: string;
  visit: string;
  lines: number;
  link: string;
  languages: readonly string[];
  minutesBehindUtc: number;
  settings: string;
  voiceChat: "" | "insecure" | "unsupported";
  hasRecogniser: boolean;
  canShare: boolean;
}

type ToSeat =
  | Hello
  | { type: "ping" | "hidden" }
  | { type: "tap"; label: string; moment: Moment }
  | { type: "reach"; label: string }
  | { type: "press"; action: string }
  | { type: "typed"; text: string; moment: Moment }
  | { type: "choose"; speech: string }
  | { type: "said"; say: number }
  | { type: "voiceless"; language: string }
  | { type: "done"; job: number; texts?: string[]; failed?: boolean }
  | { type: "uplink"; failed: boolean }
  | {
      type: "utterance";
      stage: "began" | "heard" | "dropped" | "failed";
      text?: string;
      confidence?: number;
    };

// What TypeScript's own library lacks.

interface Recogniser extends EventTarget {
  lang: string;
  interimResults: boolean;
  onspeechstart: () => void;
  onresult: (event: { results: SpeechRecognitionResultList }) => void;
  onerror: (event: { error: string }) => void;
  onend: () => void;
  start(): void;
  abort(): void;
}

interface Window {
  SpeechRecognition?: new () => Recogniser;
  webkitSpeechRecognition?: new () => Recogniser;
}

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

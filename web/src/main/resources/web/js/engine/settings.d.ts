// Site.java writes settings.js, from the options of `nimscope site` or `nimscope serve`.
export const settings: import("./answers.js").Settings;
export const hasServer: boolean;
export const languages: Record<string, string>;
export const build: string;

export const bank = ``;

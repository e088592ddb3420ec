/** The operator's contact is free text. Only a plain e-mail or https address in it is a link. */

export interface Part {
  text: string;
  href?: string;
}

const WORD = /([^\s<>()[\]"“”„«»]+)/;
const EMAIL = /^(?:mailto:)?([\w.+-]+@(?:[\p{L}\d-]+\.)+\p{L}{2,})$/iu;
/** With no user-info, which could pass one site off as another. */
const HTTPS = /^https:\/\/[\p{L}\d][\p{L}\d.-]*(?::\d+)?(?:[/?#]\S*)?$/iu;

export function partsOf(contact: string): Part[] {
  return contact.split(WORD).flatMap((word) => {
    const text = word.replace(/[.,;:!?]+$/, "");
    const email = EMAIL.exec(text)?.[1];
    const href = email ? `mailto:${email}` : HTTPS.test(text) && text;
    return href ? [{ text, href }, { text: word.slice(text.length) }] : [{ text: word }];
  });
}

export const VERSION = '0.1.0';
export const HOST_NAME = 'standin.host';
export const FIREFOX_ID = 'standin@standin.invalid';

/** The public key that gives the unpacked Chromium add-on the same id on every machine. */
export const CHROMIUM_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAzO8Nq6Rdo85jc+4/fmQNNtW1NtHL80p6rk7jbrbiStRsIGmqEkaszXvkVVOFQGbx/knoz81aP8NDwhQsGQKVdZWRZGxaCxXIyP+NM817xJjQXtgCNyi7LmSqOWQxnhIaRgtv1gToq7o+8Dzd4tBTL7ksKJmHXOD5ZpOfowjvlVJhsCQorQYVIjGHAzV6cAEGYeG6+N2ZwX2+3E7yiVWP/ZuQa9aVPdIHleSFAs1R34bbjUUTzNkpDmWvpiIDUd3O+U6P/Ew6AB1eBqy47Q1sRVCzTA3d54Zj/nHj/6u7XAVTXAOpm5SxQ8jtf8pW5i5H5adS+Ap/+EvabDA1qNvuXQIDAQAB';
export const CHROMIUM_ID = 'jedalodcknjoikilekpihjcfmafibbjn';


export const router = {
};
